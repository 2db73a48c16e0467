#pragma once

// Functions that find state which a world doesn't hold, by running two copies of it side by side. They run users' code
// for steps that have never been taken, and change its static variables. So call them in a process of their own.

#include "history/world_digest.h"

#include <QStringList>

#include <cstdint>
#include <typeinfo>
#include <vector>

namespace gridworld::host {

struct TwinRun {
    QStringList culprits{};  ///< The classes or phases that made the copies differ, or empty if they stayed equal.
    std::int64_t steps = 0;  ///< How many steps both copies completed.
};

/// Runs two exact copies of @p world, giving each actor its turn in one copy and then in the other. They can differ
/// only through something outside them, such as a static variable.
///
/// The run ends at the first difference or exception, or after a fraction of a second's work.
GRIDWORLD_EXPORT TwinRun runExactTwins(const World& world, const Registry& registry, Digester::Scope scope);

/// Whether @p world would run differently, within @p steps, if the actors of @p classes had only what a file holds.
/// @throws Error if the world can't be saved, or a step of the unchanged world throws.
GRIDWORLD_EXPORT bool runsDifferentlyOnceSaved(const World& world, const Registry& registry,
                                               const std::vector<const std::type_info*>& classes, std::int64_t steps);

}  // namespace gridworld::host
