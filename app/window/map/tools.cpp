#include "window/map/tools.h"

#include "session/edit_commands.h"
#include "session/queries.h"

namespace gridworld::app {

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
        m_simulation.send(PlaceActors{m_gesture, m_brush.type(), m_brush.color(), std::move(cells)});
    } else {
        m_simulation.send(EraseCells{m_gesture, std::move(cells)});
    }
}

void MoveTool::press(Location cell) {
    m_gesture = m_simulation.beginGesture(QObject::tr("Move"));
    m_last = cell;
    m_simulation.select(cell);
}

void MoveTool::drag(Location cell) {
    if (std::exchange(m_last, cell) != cell) {
        m_simulation.send(MoveSelected{m_gesture, cell});
    }
}

void SelectTool::press(Location cell) {
    m_anchor = cell;
    drag(cell);
}

void SelectTool::drag(Location cell) {
    m_view.setRegion(CellRect::between(m_anchor, cell));
}

void placeOne(Simulation& simulation, const Brush& brush, Location cell) {
    simulation.send(PlaceActors{{QObject::tr("Place %1").arg(brush.type())}, brush.type(), brush.color(), {cell}});
}

void pickUp(Simulation& simulation, Brush& brush, Location cell, const std::function<void()>& picked) {
    simulation.send(InspectCell{cell}).then(&brush, [&simulation, &brush, picked](const auto& actor) {
        if (actor && simulation.catalog()->find(actor->type) != nullptr) {
            brush.setType(actor->type);
            brush.setColor(actor->color);
            picked();
        }
    });
}

}  // namespace gridworld::app
