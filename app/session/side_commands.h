#pragma once

#include "session/command_kind.h"

// The commands that edit a whole side. Each makes one entry for Undo.

namespace gridworld::app {

/// Gives a side a name. With an empty name, the side gets its first name back.
struct RenameSide {
    Color side;
    QString name;

    void run(Session& session) const;
};

/// Gives a side another colour.
struct RecolorSide {
    Color side;
    Color color;

    void run(Session& session) const;
};

/// Brings `other` and its allies into the alliance of `side`, or takes `other` out of it.
struct SetAlly {
    Color side;
    Color other;
    bool isAlly = true;

    void run(Session& session) const;
};

/// Applies the registered SideAction that has this title.
struct ApplySideAction {
    QString title;
    Color side;

    void run(Session& session) const;
};

}  // namespace gridworld::app
