#pragma once

#include <gridworld/detail/actor_class.h>
#include <gridworld/export.h>

#include <QMetaMethod>
#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

namespace gridworld::detail {

/// Whether @p type is a pointer to an Actor or a subclass. Such an argument is given as the actor's location.
GRIDWORLD_EXPORT bool isActorPointer(QMetaType type);

/// The Q_INVOKABLE functions of a class whose arguments can all be given as text, the class's own first, and
/// each signature once.
GRIDWORLD_EXPORT std::vector<QMetaMethod> methodsOf(const ActorClass& actorClass);

/// Calls @p method on @p actor, which is in a grid, and has the world recount it.
/// @return The result as text, or nothing if the method returns void.
/// @throws Error if an argument is wrong, and whatever the method throws.
GRIDWORLD_EXPORT std::optional<QString> callMethod(Actor& actor, const QMetaMethod& method,
                                                   const QStringList& arguments);

}  // namespace gridworld::detail
