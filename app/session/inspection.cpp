#include "session/inspection.h"

#include "engine/tally.h"
#include "engine/world_state.h"
#include "plugins/plugin_sprites.h"
#include "reflection/methods.h"
#include "reflection/properties.h"

namespace gridworld::app {
namespace {

using namespace detail;

/// If the class has a `location` of its own, the cell goes by a name that no property can have.
QString cellFieldOf(const QMetaObject& metaObject) {
    return metaObject.indexOfProperty("location") < 0 ? QStringLiteral("location") : QStringLiteral("grid location");
}

}  // namespace

Inspection inspect(const Actor& actor, const Registry& registry) {
    const ActorClass& actorClass = WorldState::classOf(actor);
    Inspection inspection{typeName(typeid(actor), registry),
                          actor.getLocation(),
                          actor.getColor(),
                          appearanceOf(actor),
                          {{cellFieldOf(*actorClass.metaObject), actor.getLocation().toString(), ValueKind::Location}},
                          methodsOf(actorClass)};
    for (const QMetaProperty& property : propertiesOf(actorClass)) {
        if (property.isDesignable()) {
            const ValueKind kind = kindOf(property.metaType());
            inspection.fields.push_back({QString::fromUtf8(property.name()), readProperty(actor, property), kind,
                                         choicesOf(property.metaType()),
                                         property.isWritable() && kind != ValueKind::Unsupported});
        }
    }
    return inspection;
}

void setField(Actor& actor, const QString& name, const QString& text) {
    const QMetaObject& metaObject = *WorldState::classOf(actor).metaObject;
    if (name == cellFieldOf(metaObject)) {
        const auto cell = parseValue(text, QMetaType::fromType<Location>()).value<Location>();
        if (const Actor* occupant = actor.getGrid().get(cell); occupant != nullptr && occupant != &actor) {
            throw Error(QStringLiteral("there is already an actor at %1").arg(cell.toString()));
        }
        actor.moveTo(cell);
        return;
    }
    const int index = metaObject.indexOfProperty(name.toUtf8().constData());
    if (index < 0) {
        throw Error(QStringLiteral("this actor has no property %1").arg(name));
    }
    writeProperty(actor, metaObject.property(index), text);
}

}  // namespace gridworld::app
