#pragma once

// Functions that tell users' code from GridWorld's own. Only users' code needs to be checked for hidden state.

#include <gridworld/export.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QStringList>

#include <typeinfo>
#include <vector>

namespace gridworld::host {

/// Whether @p type is unregistered, or was registered after Registry::markAsBuiltIn().
bool isUsersClass(const std::type_info& type, const Registry& registry);

/// The classes that have actors in @p world and pass isUsersClass().
GRIDWORLD_EXPORT std::vector<const std::type_info*> usersClassesIn(const World& world, const Registry& registry);

/// Text such as "the phase paths.fading" for each phase of @p world that is not built in.
QStringList describeUsersPhases(const World& world, const Registry& registry);

/// Whether @p world has an actor or a phase that is not built in.
GRIDWORLD_EXPORT bool hasUsersCode(const World& world, const Registry& registry);

/// Whether @p registry has a type, phase, measure or scenario that is not built in.
GRIDWORLD_EXPORT bool hasUsersCode(const Registry& registry);

}  // namespace gridworld::host
