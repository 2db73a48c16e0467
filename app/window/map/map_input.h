#pragma once

#include "window/map/map_view.h"
#include "window/map/tool.h"

#include <QObject>

#include <functional>

class QHelpEvent;
class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace gridworld::app {

/// Turns the mouse and keys on a MapView into panning, zooming, the cell cursor and the use of a Tool.
class MapInput : public QObject {
    Q_OBJECT

public:
    MapInput(MapView& view, Simulation& simulation);

    /// Makes @p tool the current tool. It must stay alive for as long as it is current.
    void setTool(Tool& tool);
    /// Sends the next click to @p choose instead of the tool. Escape and cancelChoice() call @p choose with no cell.
    void chooseCell(std::function<void(std::optional<Location>)> choose);
    void cancelChoice();
    /// Sends the name of each key that is pressed to @p hook, except function keys, Tab, Escape and keys with Ctrl or
    /// Alt.
    void setKeyHook(std::function<void(const QString& key)> hook) { m_keyHook = std::move(hook); }

    /// Sends right clicks to @p hook, unless Shift is held.
    void setRightClickHook(std::function<void(Location)> hook) { m_rightClickHook = std::move(hook); }

    /// The cell under the keyboard's cursor, or else under the mouse, or else in the middle of the view.
    Location presentCell() const;

    /// Uses the tool at the keyboard's cursor. A tool that drags is used once at each end.
    void useToolByKey();

signals:
    void menuWanted(gridworld::Location cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the drag that is in progress does. MaybeClick becomes Pan if the mouse moves far enough.
    enum class Drag : std::uint8_t { None, MaybeClick, Pan, Tool, ToolByKeys };

    std::optional<Location> cellAt(QPointF point) const;
    /// The side whose card a click at @p point would open.
    std::optional<Color> sideToOpenAt(QPointF point) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void zoom(const QWheelEvent& event);
    void showTooltip(const QHelpEvent& event);
    bool isForKeyHook(const QKeyEvent& event) const;
    bool pressKey(const QKeyEvent& event);
    void moveCursor(int direction, int cells);
    void cancelDrag();
    void click(Location cell);
    void escape();

    MapView& m_view;
    Simulation& m_simulation;
    Tool* m_tool = nullptr;
    std::function<void(std::optional<Location>)> m_choose;
    std::function<void(const QString&)> m_keyHook;
    std::function<void(Location)> m_rightClickHook;
    Drag m_drag = Drag::None;
    QPointF m_lastPoint;
};

}  // namespace gridworld::app
