#include "window/map/map_input.h"

#include "session/queries.h"
#include "story/sentences.h"
#include "text/names.h"
#include "text/shown_text.h"
#include "window/common/plain_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace gridworld::app {
namespace {

constexpr double ZOOM_PER_NOTCH = 1.25;
constexpr int FAST_CURSOR_CELLS = 10;
constexpr qsizetype MAX_TOOLTIP_LINES = 8;

/// Returns the text of a cell's tooltip: the actor at @p cell, its first few properties, and the layers.
QString describeCell(Location cell, const CellContents& contents, const SideNames& names) {
    const std::optional<Inspection>& actor = contents.actor;
    QStringList layerValues = contents.layerValues;
    if (!actor) {
        if (contents.owner) {
            layerValues.prepend(QObject::tr("Land of %1").arg(names.of(*contents.owner)));
        }
        if (layerValues.isEmpty()) {
            return QObject::tr("%1 is empty").arg(cell.toString());
        }
        return cell.toString() + u'\n' + layerValues.join(u'\n');
    }
    QStringList lines{
        QObject::tr("%1 at %2").arg(host::capitalized(phraseOf(actor->participant(), names)), cell.toString())};
    for (const Inspection::Field& field : actor->fields) {
        const bool isInHeading = &field == &actor->fields.front() || field.name == u"color" || field.name == u"name";
        if (!isInHeading && !field.isInternal && lines.size() < MAX_TOOLTIP_LINES) {
            lines.append(QStringLiteral("%1: %2").arg(titleOf(field.name), host::truncated(field.text, 60)));
        }
    }
    return (lines + layerValues).join(u'\n');
}

}  // namespace

MapInput::MapInput(MapView& view, Simulation& simulation) : m_view(view), m_simulation(simulation) {
    view.installEventFilter(this);
}

void MapInput::setTool(Tool& tool) {
    cancelDrag();
    m_tool = &tool;
    m_view.setCursor(tool.inputMode() == Tool::InputMode::Click ? Qt::ArrowCursor : Qt::CrossCursor);
}

void MapInput::chooseCell(std::function<void(std::optional<Location>)> choose) {
    m_choose = std::move(choose);
    m_view.setFocus();
}

void MapInput::cancelChoice() {
    const auto choose = std::exchange(m_choose, nullptr);
    if (choose) {
        choose(std::nullopt);
    }
}

Location MapInput::presentCell() const {
    const MapOverlay& overlay = m_view.overlay();
    const Location middle = m_view.viewport().cellAt(QRectF(m_view.rect()).center());
    const Location cell = overlay.cursor.value_or(overlay.hover.value_or(middle));
    return m_view.gridCells().nearestTo(cell);
}

bool MapInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent&>(*event));
        return true;
    case QEvent::Wheel:
        zoom(static_cast<QWheelEvent&>(*event));
        return true;
    case QEvent::Leave:
        m_view.setHover(std::nullopt, 1);
        return false;
    case QEvent::ToolTip:
        showTooltip(static_cast<QHelpEvent&>(*event));
        return true;
    case QEvent::ContextMenu:  // release() and pressKey() open the cell's menu instead.
        return true;
    case QEvent::ShortcutOverride:
        event->setAccepted(isForKeyHook(static_cast<QKeyEvent&>(*event)));
        return event->isAccepted();
    case QEvent::KeyPress:
        return pressKey(static_cast<QKeyEvent&>(*event));
    default:
        return false;
    }
}

std::optional<Location> MapInput::cellAt(QPointF point) const {
    const Location cell = m_view.viewport().cellAt(point);
    if (!m_view.gridCells().contains(cell)) {
        return std::nullopt;
    }
    return cell;
}

std::optional<Color> MapInput::sideToOpenAt(QPointF point) const {
    if (m_choose || !m_tool->opensCards()) {
        return std::nullopt;
    }
    return m_view.sideNamedAt(point);
}

void MapInput::press(const QMouseEvent& event) {
    cancelDrag();
    m_view.setCursorCell(std::nullopt);
    m_lastPoint = event.position();
    const auto cell = cellAt(event.position());
    const bool isForDraggingTool =
        event.button() == Qt::LeftButton && m_tool->inputMode() != Tool::InputMode::Click && !m_choose;
    // A selection may begin in the margin, to take in the edge of the map.
    if (isForDraggingTool && (cell || m_tool->inputMode() == Tool::InputMode::Span)) {
        m_drag = Drag::Tool;
        m_tool->press(m_view.gridCells().nearestTo(m_view.viewport().cellAt(event.position())));
    } else if (isForDraggingTool || event.button() == Qt::MiddleButton) {
        m_drag = Drag::Pan;
    } else {
        m_drag = Drag::MaybeClick;
    }
}

void MapInput::move(const QMouseEvent& event) {
    const QPointF moved = event.position() - m_lastPoint;
    if (m_drag == Drag::MaybeClick && moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_drag = Drag::Pan;
    }
    if (m_drag == Drag::Pan) {
        m_view.panBy(moved);
        m_lastPoint = event.position();
    } else if (m_drag == Drag::Tool) {
        m_tool->drag(m_view.gridCells().nearestTo(m_view.viewport().cellAt(event.position())));
    }
    if (m_tool->opensCards()) {
        m_view.setCursor(sideToOpenAt(event.position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
    if (const auto cell = cellAt(event.position()); cell != m_view.overlay().hover) {
        QToolTip::hideText();
        m_view.setHover(cell, m_tool->width());
    }
}

void MapInput::release(const QMouseEvent& event) {
    const auto cell = cellAt(m_lastPoint);
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Tool) {
        m_tool->release();
    }
    const std::optional<Color> side = sideToOpenAt(m_lastPoint);
    if (drag == Drag::MaybeClick && event.button() == Qt::LeftButton && side) {
        emit m_view.sideCardWanted(*side);
        return;
    }
    if (drag != Drag::MaybeClick || !cell) {
        return;
    }
    if (event.button() == Qt::RightButton && m_rightClickHook && !event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_rightClickHook(*cell);
    } else if (event.button() == Qt::RightButton) {
        emit menuWanted(*cell);
    } else if (event.button() == Qt::LeftButton) {
        click(*cell);
    }
}

void MapInput::zoom(const QWheelEvent& event) {
    m_view.zoomAbout(event.position(), std::pow(ZOOM_PER_NOTCH, event.angleDelta().y() / 120.0));
}

void MapInput::showTooltip(const QHelpEvent& event) {
    const auto cell = cellAt(event.pos());
    if (!cell) {
        return;
    }
    m_simulation.send(DescribeCell{*cell})
        .then(this, [this, cell, where = event.globalPos()](const CellContents& contents) {
            QToolTip::showText(where, plainTooltip(describeCell(*cell, contents, m_simulation.status().names)),
                               &m_view);
        });
}

bool MapInput::isForKeyHook(const QKeyEvent& event) const {
    const int key = event.key();
    const bool isPrintable = key < Qt::Key_Escape;
    const bool isEditing = key >= Qt::Key_Backspace && key <= Qt::Key_PageDown;
    return m_keyHook && !m_choose && (isPrintable || isEditing) &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool MapInput::pressKey(const QKeyEvent& event) {
    if (isForKeyHook(event)) {
        m_keyHook(QKeySequence(event.key()).toString(QKeySequence::PortableText));
        return true;
    }
    const int cells = event.modifiers().testFlag(Qt::ShiftModifier) ? FAST_CURSOR_CELLS : 1;
    switch (event.key()) {
    case Qt::Key_Up:
        moveCursor(Location::NORTH, cells);
        return true;
    case Qt::Key_Right:
        moveCursor(Location::EAST, cells);
        return true;
    case Qt::Key_Down:
        moveCursor(Location::SOUTH, cells);
        return true;
    case Qt::Key_Left:
        moveCursor(Location::WEST, cells);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Menu:
        m_view.setCursorCell(presentCell());
        if (m_choose) {
            click(presentCell());
        } else {
            emit menuWanted(presentCell());
        }
        return true;

    case Qt::Key_Space:
        if (m_simulation.isActive()) {
            m_simulation.stop();
        } else {
            m_simulation.run();
        }
        return true;
    case Qt::Key_Escape:
        escape();
        return true;
    default:
        return false;
    }
}

void MapInput::moveCursor(int direction, int cells) {
    Location cell = presentCell();
    // The first key press only shows where the cursor is.
    for (int moved = 0; moved < cells && m_view.overlay().cursor; ++moved) {
        cell = m_view.gridCells().nearestTo(cell.getAdjacentLocation(direction));
    }
    m_view.setCursorCell(cell);
    m_view.reveal(cell);
    if (m_drag == Drag::ToolByKeys) {
        m_tool->drag(cell);
    }
}

void MapInput::useToolByKey() {
    m_view.setFocus();
    m_view.setCursorCell(presentCell());
    const bool endsDrag = m_drag == Drag::ToolByKeys;
    m_drag = Drag::None;
    if (endsDrag) {
        m_tool->release();
        return;
    }
    if (m_tool->inputMode() == Tool::InputMode::Span && !m_choose) {
        m_drag = Drag::ToolByKeys;
    }
    click(presentCell());
}

void MapInput::cancelDrag() {
    const bool wasUsingTool = m_drag == Drag::Tool || m_drag == Drag::ToolByKeys;
    m_drag = Drag::None;
    if (wasUsingTool) {
        m_tool->cancel();
    }
}

void MapInput::click(Location cell) {
    const auto choose = std::exchange(m_choose, nullptr);
    if (choose) {
        choose(cell);
    } else {
        m_tool->press(cell);
    }
}

void MapInput::escape() {
    cancelDrag();
    if (m_choose) {
        cancelChoice();
        return;
    }
    m_view.setRegion(std::nullopt);
    m_view.pickSide(std::nullopt);
    m_simulation.select(std::nullopt);
}

}  // namespace gridworld::app
