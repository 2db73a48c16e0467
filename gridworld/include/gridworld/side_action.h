#pragma once

#include <gridworld/color.h>

#include <QString>

#include <functional>

namespace gridworld {

class World;

/// Something that the watcher can do to a whole side. It is a button on the side's card, in worlds that have actors of
/// the family that registered it. Choosing it is an edit, which Undo takes back.
struct SideAction {
    QString title;  ///< Its button's text.
    /// Does it. If it throws an Error, the world stays as it was, and the window shows the message.
    std::function<void(World& world, Color side)> apply;
};

}  // namespace gridworld
