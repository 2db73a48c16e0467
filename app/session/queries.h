#pragma once

#include "session/command_kind.h"

#include <optional>

// The commands that ask about the world without editing it.
namespace gridworld::app {

/// The revision after the commands sent so far, which the latest report may not show yet.
struct GetRevision {
    static constexpr auto KIND = CommandKind::Query;

    Revision run(const Session& session) const { return session.revision(); }
};

/// A world that any thread can restore, and the revision that it is a copy of.
struct WorldCopy {
    detail::Checkpoint checkpoint;
    Revision revision;

    World restore() const { return checkpoint.restore(); }
};

struct CopyWorld {
    static constexpr auto KIND = CommandKind::Query;

    WorldCopy run(const Session& session) const {
        return {{session.snapshot(), session.world().getStep()}, session.revision()};
    }
};

/// The history, for replaying on another thread.
struct CopyTimeline {
    static constexpr auto KIND = CommandKind::Query;

    detail::Timeline run(const Session& session) const { return session.history().timeline(); }
};

/// The cells that Fit shows.
struct GetWholeMap {
    static constexpr auto KIND = CommandKind::Query;

    CellRect run(const Session& session) const { return wholeMap(session.world()); }
};

/// Describes the actor in a cell, if there is one, and leaves the selection alone.
struct InspectCell {
    static constexpr auto KIND = CommandKind::Query;

    Location cell;

    std::optional<Inspection> run(const Session& session) const;
};

/// Selects the actor in a cell, or nobody if it is empty, and describes that actor.
struct SelectCell {
    Location cell;

    std::optional<Inspection> run(Session& session) const;
};

}  // namespace gridworld::app
