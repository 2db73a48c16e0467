// Lists, reads and writes the Q_PROPERTYs of actors, with values as text. See reflection/reflection.h.

#include "reflection/reflection.h"

#include "core/exceptions.h"
#include "core/world_access.h"
#include "reflection/value_text.h"
#include "text/names.h"

namespace gridworld::host {

const QMetaObject& metaObjectOf(const Actor& actor) {
    return *detail::classOf(actor).metaObject;
}

const QMetaObject& metaObjectOf(const ActorType& type) {
    return *detail::WorldAccess::classOf(type).metaObject;
}

// Qt's functions for gadgets need the address of the object that declares the property. A world accepts only classes
// whose Actor is their first base, so the Actor's address is right for every property.

std::vector<QMetaProperty> propertiesOf(const QMetaObject& metaObject) {
    std::vector<QMetaProperty> properties;
    properties.reserve(static_cast<std::size_t>(metaObject.propertyCount()));
    for (int index = 0; index < metaObject.propertyCount(); ++index) {
        properties.push_back(metaObject.property(index));
    }
    return properties;
}

bool isSaved(const QMetaProperty& property) {
    return property.isStored() && property.isWritable() && kindOf(property.metaType()) != ValueKind::Unsupported;
}

QString readProperty(const Actor& actor, const QMetaProperty& property) {
    return formatValue(property.readOnGadget(&actor), property.enclosingMetaObject());
}

void writeProperty(Actor& actor, const QMetaProperty& property, QStringView text) {
    const QLatin1String name(property.name());
    if (!property.isWritable()) {
        throw Error(QStringLiteral("%1 can't be changed").arg(name));
    }
    try {
        const QMetaObject* const owner = property.enclosingMetaObject();
        const bool isHeading = owner == &Actor::staticMetaObject && name == u"direction";
        QVariant value;
        if (isHeading) {
            value = parseDirection(text);
        } else {
            value = parseValue(text, property.metaType(), owner);
        }
        const bool wasWritten = property.writeOnGadget(&actor, value);
        if (!wasWritten) {
            throw Error(QStringLiteral("it did not take %1").arg(quoted(text)));
        }
    } catch (...) {
        throw Error(QStringLiteral("%1: %2").arg(name, describeCurrentException()));
    }
    detail::ActorAccess::recount(actor);
}

}  // namespace gridworld::host
