#include "reflection/properties.h"

#include "engine/world_state.h"
#include "reflection/value_text.h"
#include "text/exceptions.h"
#include "text/names.h"

namespace gridworld::detail {

// moc requires a gadget's first base to be its gadget base, so every gadget class of an actor begins at the
// address of its Actor. That is why the functions here can hand Qt an Actor's address for any property.

std::vector<QMetaProperty> propertiesOf(const ActorClass& actorClass) {
    std::vector<QMetaProperty> properties;
    properties.reserve(static_cast<std::size_t>(actorClass.metaObject->propertyCount()));
    for (int index = 0; index < actorClass.metaObject->propertyCount(); ++index) {
        properties.push_back(actorClass.metaObject->property(index));
    }
    return properties;
}

bool isSaved(const QMetaProperty& property) {
    return property.isStored() && property.isWritable() && kindOf(property.metaType()) != ValueKind::Unsupported;
}

bool hasOwnGadget(const ActorClass& actorClass) {
    return QString::fromUtf8(actorClass.metaObject->className()).section(u':', -1) == className(*actorClass.type);
}

QString readProperty(const Actor& actor, const QMetaProperty& property) {
    return formatValue(property.readOnGadget(&actor));
}

void writeProperty(Actor& actor, const QMetaProperty& property, QStringView text) {
    const QLatin1String name(property.name());
    if (!property.isWritable()) {
        throw Error(QStringLiteral("%1 can't be changed").arg(name));
    }
    try {
        const bool isHeading = property.enclosingMetaObject() == &Actor::staticMetaObject && name == u"direction";
        if (!property.writeOnGadget(&actor, isHeading ? parseDirection(text) : parseValue(text, property.metaType()))) {
            throw Error(QStringLiteral("it did not take %1").arg(quoted(text)));
        }
    } catch (...) {
        throw Error(QStringLiteral("%1: %2").arg(name, describeCurrentException()));
    }
    WorldState::recountInOwnWorld(actor);
}

}  // namespace gridworld::detail
