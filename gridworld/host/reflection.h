#pragma once

#include <gridworld/actor_type.h>
#include <gridworld/export.h>

#include <QMetaMethod>
#include <QMetaProperty>
#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

// The properties and methods of actors, read and called through text.
namespace gridworld::detail {

/// Qt's description of the class of @p actor, which belongs to a world. For a class with no Q_GADGET of its own, it is
/// the description of the nearest base that has one.
GRIDWORLD_EXPORT const QMetaObject& metaObjectOf(const Actor& actor);
GRIDWORLD_EXPORT const QMetaObject& metaObjectOf(const ActorType& type);

/// The Q_PROPERTYs of a class, inherited ones first, beginning with Actor's `color` and `direction`.
GRIDWORLD_EXPORT std::vector<QMetaProperty> propertiesOf(const QMetaObject& metaObject);

/// Whether a saved world holds the property: it can be written, isn't `STORED false`, and has a text form.
/// `color` and `direction` are not among these, since files give them places of their own.
GRIDWORLD_EXPORT bool isSaved(const QMetaProperty& property);

/// The value, as formatValue() writes it.
GRIDWORLD_EXPORT QString readProperty(const Actor& actor, const QMetaProperty& property);

/// Sets the value from @p text, and has the world recount the actor.
/// @throws Error, naming the property, if it is read-only, the text is no such value, or its setter refuses.
GRIDWORLD_EXPORT void writeProperty(Actor& actor, const QMetaProperty& property, QStringView text);

/// Whether @p type is a pointer to an Actor or a subclass. Such an argument is given as the actor's location.
GRIDWORLD_EXPORT bool isActorPointer(QMetaType type);

/// The Q_INVOKABLE functions of a class whose arguments can all be given as text, the class's own first, and
/// each signature once.
GRIDWORLD_EXPORT std::vector<QMetaMethod> methodsOf(const QMetaObject& metaObject);

/// Calls @p method on @p actor, which is in a grid, and has the world recount it.
/// @return The result as text, or nothing if the method returns void.
/// @throws Error if an argument is wrong, and whatever the method throws.
GRIDWORLD_EXPORT std::optional<QString> callMethod(Actor& actor, const QMetaMethod& method,
                                                   const QStringList& arguments);

}  // namespace gridworld::detail
