#include "window/map/cell_text.h"

#include "session/inspection.h"

#include <QObject>

namespace gridworld::app {
namespace {

constexpr qsizetype MOST_LINES = 8;

}  // namespace

QString describeCell(const World& world, const Registry& registry, Location cell) {
    const Actor* const actor = world.getGrid().isValid(cell) ? world.getGrid().get(cell) : nullptr;
    if (actor == nullptr) {
        return QObject::tr("%1 is empty").arg(cell.toString());
    }
    const Inspection inspection = inspect(*actor, registry);
    QStringList lines{QObject::tr("%1 at %2").arg(inspection.type, cell.toString())};
    for (const Inspection::Field& field : inspection.fields) {
        if (&field != &inspection.fields.front() && lines.size() < MOST_LINES) {
            lines.append(QStringLiteral("%1: %2").arg(
                field.name, field.name == u"color" ? inspection.color.getName() : field.text.left(60)));
        }
    }
    return lines.join(u'\n');
}

}  // namespace gridworld::app
