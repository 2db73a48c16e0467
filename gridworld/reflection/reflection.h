#pragma once

#include <gridworld/actor_type.h>
#include <gridworld/export.h>

#include <QMetaMethod>
#include <QMetaProperty>
#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

// Functions that read and write the Q_PROPERTYs of actors and call their Q_INVOKABLE methods. Values are passed as
// text.
namespace gridworld::host {

/// Qt's description of the class of @p actor, which must belong to a world. For a class with no Q_GADGET of its own, it
/// is the description of the nearest base that has one.
GRIDWORLD_EXPORT const QMetaObject& metaObjectOf(const Actor& actor);
GRIDWORLD_EXPORT const QMetaObject& metaObjectOf(const ActorType& type);

/// The Q_PROPERTYs of a class, inherited ones first, beginning with Actor's `color` and `direction`.
GRIDWORLD_EXPORT std::vector<QMetaProperty> propertiesOf(const QMetaObject& metaObject);

/// Whether the property is written to saved worlds. It must be writable, have a text form and not be `STORED false`.
/// This is false for `color` and `direction`, because files have separate fields for them.
GRIDWORLD_EXPORT bool isSaved(const QMetaProperty& property);

/// Returns the property's value, as formatValue() writes it.
GRIDWORLD_EXPORT QString readProperty(const Actor& actor, const QMetaProperty& property);

/// Sets the property from @p text. Then it updates the world's side counts, in case Actor::holdsSide() has changed.
/// @throws Error, naming the property, if it is read-only, the text is not a valid value, or its setter throws.
GRIDWORLD_EXPORT void writeProperty(Actor& actor, const QMetaProperty& property, QStringView text);

/// Whether the argument number @p index of @p method is a pointer or a reference to an actor. Such an argument is given
/// as the actor's location.
GRIDWORLD_EXPORT bool takesActor(const QMetaMethod& method, int index);

/// The Q_INVOKABLE functions of a class whose arguments can all be given as text. The class's own functions come before
/// inherited ones, and each signature appears once.
GRIDWORLD_EXPORT std::vector<QMetaMethod> methodsOf(const QMetaObject& metaObject);

/// Calls @p method on @p actor, which must be in a grid. Then it updates the world's side counts.
/// @return The result as text, or nothing if the method returns void.
/// @throws Error if an argument is wrong, and whatever the method throws.
GRIDWORLD_EXPORT std::optional<QString> callMethod(Actor& actor, const QMetaMethod& method,
                                                   const QStringList& arguments);

}  // namespace gridworld::host
