#include "outputs/world_outputs.h"

#include "core/layers.h"
#include "core/reporting.h"
#include "files/text_map.h"
#include "history/saved_past.h"
#include "reflection/reflection.h"
#include "reflection/value_text.h"
#include "text/csv_cell.h"
#include "text/numbers.h"

#include <QObject>

#include <algorithm>

namespace gridworld::app {

void SavedWorldOutput::writeEnd(const World& world, const FileObserver& observer) {
    const auto past = host::SavedPast::of(m_past, world.getStep());
    host::writeWorldWithPast(world, past, device(), m_registry, observer);
    if (past.isIncomplete) {
        host::reportWarning(observer, QObject::tr("The world is saved, but its past was too large to be saved whole."));
    }
}

QStringList ActorTableOutput::allProperties(const World& world, const Registry& registry) {
    QStringList names;
    for (const ActorType& type : registry.getTypes()) {
        for (const QMetaProperty& property : host::propertiesOf(host::metaObjectOf(type))) {
            const bool isPlain =
                property.isDesignable() && host::kindOf(property.metaType()) != host::ValueKind::Handle;
            if (host::isSaved(property) && isPlain && world.countOfType(type.getClass()) > 0) {
                names.append(QString::fromUtf8(property.name()));
            }
        }
    }
    names.removeDuplicates();
    return names;
}

void ActorTableOutput::writeEnd(const World& world, const FileObserver& observer) {
    if (m_reader == Reader::Excel) {
        host::writeAll(device(), host::UTF8_BYTE_ORDER_MARK);
    }
    host::writeActorTable(world, device(), m_registry, m_properties, observer);
}

void GroundOutput::writeEnd(const World& world, const FileObserver& /*observer*/) {
    host::writeTextMap(world.getGrid(), device());
}

void LayerOutput::writeEnd(const World& world, const FileObserver& observer) {
    const host::LayerStore* const store = host::findLayerStore(world, m_layer);
    const GridShape& shape = world.getGrid().getShape();
    for (int row = 0; row < shape.getRows(); ++row) {
        QStringList cells;
        for (int col = 0; col < shape.getCols(); ++col) {
            const double value = store != nullptr ? store->getNumber({row, col}) : m_layer.getDefaultNumber();
            cells << host::formatReal(value);
        }
        host::writeAll(device(), cells.join(u',').toUtf8() + '\n');
        host::reportProgress(observer, 1.0 * row / shape.getRows());
    }
}

}  // namespace gridworld::app
