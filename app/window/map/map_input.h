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

    /// @p tool must outlive its use.
    void setTool(Tool& tool);
    /// Gives the next click to @p choose instead of the tool. Escape and cancelChoice() call it with nothing.
    void chooseCell(std::function<void(std::optional<Location>)> choose);
    void cancelChoice();
    /// Gives all keys but function keys, Tab, Escape and those with Ctrl or Alt to @p take, by name.
    void takeKeys(std::function<void(const QString& key)> take) { m_takeKey = std::move(take); }

    /// The cell that the user is at: the keyboard's, or else the pointer's, or else the middle of the view.
    Location presentCell() const;

signals:
    void menuWanted(gridworld::Location cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the button or key that is down is doing.
    enum class Drag : std::uint8_t { None, MaybeClick, Pan, Tool, ToolByKeys };

    std::optional<Location> cellAt(QPointF point) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void zoom(const QWheelEvent& event);
    void showTooltip(const QHelpEvent& event);
    bool isForProgram(const QKeyEvent& event) const;
    bool pressKey(const QKeyEvent& event);
    void moveCursor(int direction, int cells);
    void useToolByKey();
    void click(Location cell);
    void escape();

    MapView& m_view;
    Simulation& m_simulation;
    Tool* m_tool = nullptr;
    std::function<void(std::optional<Location>)> m_choose;
    std::function<void(const QString&)> m_takeKey;
    Drag m_drag = Drag::None;
    QPointF m_lastPoint;
};

}  // namespace gridworld::app
