#pragma once

#include <gridworld/detail/actor_class.h>
#include <gridworld/export.h>

#include <QMetaProperty>
#include <QString>

#include <vector>

namespace gridworld::detail {

/// The Q_PROPERTYs of a class, inherited ones first, beginning with Actor's `color` and `direction`.
GRIDWORLD_EXPORT std::vector<QMetaProperty> propertiesOf(const ActorClass& actorClass);

/// Whether a saved world holds the property: it can be written, isn't `STORED false`, and has a text form.
/// `color` and `direction` are not among these, since files give them places of their own.
GRIDWORLD_EXPORT bool isSaved(const QMetaProperty& property);

/// The value, as formatValue() writes it.
GRIDWORLD_EXPORT QString readProperty(const Actor& actor, const QMetaProperty& property);

/// Sets the value from @p text, and has the world recount the actor.
/// @throws Error, naming the property, if it is read-only, the text is no such value, or its setter refuses.
GRIDWORLD_EXPORT void writeProperty(Actor& actor, const QMetaProperty& property, QStringView text);

}  // namespace gridworld::detail
