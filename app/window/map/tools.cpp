#include "window/map/tools.h"

#include "session/edits.h"

namespace gridworld::app {
namespace {

void place(Simulation& simulation, const detail::Gesture& gesture, const Brush& brush, std::vector<Location> cells) {
    simulation.post([gesture, type = brush.type(), color = brush.color(), cells = std::move(cells)](Session& session) {
        session.history().edit(
            gesture, [&](World& world) { return placeActors(world, session.registry().getType(type), color, cells); });
    });
}

}  // namespace

void StrokeTool::press(Location cell) {
    m_gesture = m_simulation.beginGesture(m_effect == Effect::Paint ? QObject::tr("Paint") : QObject::tr("Erase"));
    m_last = cell;
    strokeTo(cell);
}

void StrokeTool::drag(Location cell) {
    if (cell != m_last) {
        strokeTo(cell);
    }
}

void StrokeTool::strokeTo(Location cell) {
    std::vector<Location> cells = strokeCells(std::exchange(m_last, cell), cell, m_brush.width());
    if (m_effect == Effect::Paint) {
        place(m_simulation, m_gesture, m_brush, std::move(cells));
    } else {
        m_simulation.edit(m_gesture, [cells = std::move(cells)](World& world) { return eraseCells(world, cells); });
    }
}

void MoveTool::press(Location cell) {
    m_gesture = m_simulation.beginGesture(QObject::tr("Move"));
    m_last = cell;
    m_simulation.select(cell);
}

void MoveTool::drag(Location cell) {
    if (std::exchange(m_last, cell) == cell) {
        return;
    }
    m_simulation.post([gesture = m_gesture, cell](Session& session) {
        if (session.selected() != nullptr && session.world().getGrid().get(cell) == nullptr) {
            session.editSelected(gesture, [cell](Actor& actor) { actor.moveTo(cell); });
        }
    });
}

void SelectTool::press(Location cell) {
    m_anchor = cell;
    drag(cell);
}

void SelectTool::drag(Location cell) {
    m_view.setRegion(CellRect::between(m_anchor, cell));
}

void placeOne(Simulation& simulation, const Brush& brush, Location cell) {
    place(simulation, {QObject::tr("Place %1").arg(brush.type())}, brush, {cell});
}

void pickUp(Simulation& simulation, Brush& brush, Location cell, const std::function<void()>& picked) {
    using Sample = std::optional<std::pair<QString, Color>>;
    const auto look = [cell](const Session& session) {
        const Actor* const actor = session.world().getGrid().get(cell);
        const ActorType* const type = actor != nullptr ? session.registry().findType(typeid(*actor)) : nullptr;
        return type != nullptr ? Sample({type->getName(), actor->getColor()}) : std::nullopt;
    };
    simulation.ask(&brush, look, [&brush, picked](const Sample& sample) {
        if (sample) {
            brush.setType(sample->first);
            brush.setColor(sample->second);
            picked();
        }
    });
}

}  // namespace gridworld::app
