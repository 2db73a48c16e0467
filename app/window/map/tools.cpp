#include "window/map/tools.h"

#include "session/edit_commands.h"
#include "session/queries.h"

namespace gridworld::app {
namespace {

QString placeLabelOf(const Brush& brush) {
    if (const std::optional<GroundPaint>& ground = brush.groundPaint()) {
        return QObject::tr("Paint %1").arg(titleOf(ground->kind));
    }
    if (const std::optional<LayerPaint>& paint = brush.layerPaint()) {
        return QObject::tr("Paint %1").arg(titleOf(paint->layer));
    }
    return QObject::tr("Place %1").arg(titleOf(brush.type()));
}

}  // namespace

void StrokeTool::press(Location cell) {
    QString label = QObject::tr("Erase");
    if (m_effect == Effect::Place) {
        label = placeLabelOf(m_brush);
    }
    m_gesture = m_simulation.beginGesture(label);
    m_last = cell;
    strokeTo(cell);
}

void StrokeTool::drag(Location cell) {
    if (cell != m_last) {
        strokeTo(cell);
    }
}

void StrokeTool::strokeTo(Location cell) {
    std::vector<Location> cells = strokeCells(m_last, cell, m_brush.width());
    m_last = cell;
    if (m_effect == Effect::Place) {
        m_simulation.send(PaintCells{m_gesture, m_brush.paint(), std::move(cells)});
    } else {
        m_simulation.send(EraseCells{m_gesture, std::move(cells)});
    }
}

void ShapeTool::press(Location cell) {
    m_anchor = cell;
    drag(cell);
}

void ShapeTool::drag(Location cell) {
    m_view.setSketch(MapOverlay::Sketch{m_shape, m_anchor, cell, width()});
}

void ShapeTool::release() {
    if (const auto& sketch = m_view.overlay().sketch) {
        m_simulation.send(
            PaintShape{{placeLabelOf(m_brush)}, m_brush.paint(), m_shape, sketch->from, sketch->to, sketch->width});
    }
    m_view.setSketch(std::nullopt);
}

void MoveTool::press(Location cell) {
    m_gesture = m_simulation.beginGesture(QObject::tr("Move"));
    m_last = cell;
    m_simulation.select(cell);
}

void MoveTool::drag(Location cell) {
    if (cell != m_last) {
        m_last = cell;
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
    simulation.send(PaintCells{{placeLabelOf(brush)}, brush.paint(), {cell}});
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
