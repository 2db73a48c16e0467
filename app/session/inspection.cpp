#include "session/inspection.h"

#include "core/layers.h"
#include "plugins/plugin_sprites.h"
#include "reflection/reflection.h"
#include "sides/series.h"
#include "story/titles.h"

namespace gridworld::app {
namespace {

using namespace host;

/// The name of the field that shows the actor's cell. If the class has its own `location` property, the name has a
/// space in it, so that it can't clash with any property.
QString cellFieldOf(const QMetaObject& metaObject) {
    if (metaObject.indexOfProperty("location") >= 0) {
        return QStringLiteral("grid location");
    }
    return QStringLiteral("location");
}

QStringList internalsOf(const QMetaObject& metaObject) {
    QStringList names;
    for (int index = 0; index < metaObject.classInfoCount(); ++index) {
        const QMetaClassInfo info = metaObject.classInfo(index);
        if (qstrcmp(info.name(), "internals") == 0) {
            names += QString::fromUtf8(info.value()).split(u' ');
        }
    }
    return names;
}

}  // namespace

Inspection inspect(const Actor& actor, const Registry& registry) {
    const QMetaObject& metaObject = metaObjectOf(actor);
    Inspection inspection{typeName(typeid(actor), registry),
                          actor.getLocation(),
                          actor.getColor(),
                          appearanceOf(actor),
                          {{cellFieldOf(metaObject), actor.getLocation().toString(), ValueKind::Location}},
                          methodsOf(metaObject),
                          actor.getDirection(),
                          actor.holdsSide()};
    inspection.sharesCell = actor.getGrid().getActorsAt(actor.getLocation()).size() > 1;
    const QStringList internals = internalsOf(metaObject);
    for (const QMetaProperty& property : propertiesOf(metaObject)) {
        if (property.isDesignable()) {
            const ValueKind kind = kindOf(property.metaType());
            const QString name = QString::fromUtf8(property.name());
            const bool isEditable = property.isWritable() && kind != ValueKind::Unsupported;
            inspection.fields.push_back({name, readProperty(actor, property), kind, choicesOf(property.metaType()),
                                         isEditable, internals.contains(name)});
            if (name == u"name") {
                inspection.name = inspection.fields.back().text;
            }
        }
    }
    return inspection;
}

QStringList layerValuesAt(const World& world, Location cell) {
    QStringList lines;
    if (world.getGrid().hasGround()) {
        lines << QObject::tr("Ground: %1").arg(world.getGrid().getGround(cell).getName());
    }
    if (!world.getGrid().isValid(cell)) {
        return lines;
    }
    for (const LayerStore& store : layersOf(world)) {
        lines << describeLayerValue(store.layer(), store.getNumber(world.getGrid().wrap(cell)));
    }
    return lines;
}

void setField(Actor& actor, const QString& name, const QString& text) {
    const QMetaObject& metaObject = metaObjectOf(actor);
    if (name == cellFieldOf(metaObject)) {
        const auto cell = parseValue(text, QMetaType::fromType<Location>()).value<Location>();
        const Actor* const occupant = actor.getGrid().get(cell);
        if (occupant != nullptr && occupant != &actor && !actor.is<StackableActor>()) {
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
