#pragma once

#include <gridworld/actor_type.h>

#include <QMetaProperty>

#include <vector>

namespace gridworld::detail {

/// A property that a saved world holds.
struct SavedProperty {
    QMetaProperty property;
    QString name;
    bool inQuotes = false;
};

/// The properties of @p type that a saved world holds, in the order in which they are written.
std::vector<SavedProperty> savedPropertiesOf(const ActorType& type);

}  // namespace gridworld::detail
