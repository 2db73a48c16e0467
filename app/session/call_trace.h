#pragma once

#include <gridworld/world.h>

#include <QMetaMethod>
#include <QStringList>

namespace gridworld::app {

/// What shows whether a const method has changed its world after all, through an actor that it was given. Both
/// `canHarm(other)` and `harm(other)` can be const, and only the second should be something to undo.
struct CallTrace {
    int actors = 0;
    Random random{0};
    QStringList targets{};  ///< The health and every property of each actor that the arguments name.

    friend bool operator==(const CallTrace& left, const CallTrace& right) = default;
};

CallTrace traceOf(const World& world, const QMetaMethod& method, const QStringList& arguments);

}  // namespace gridworld::app
