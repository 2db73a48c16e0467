#pragma once

#include "window/map/cell_menu.h"
#include "window/map/tools.h"

#include <QActionGroup>

#include <memory>
#include <vector>

namespace gridworld::app {

/// The tools, with an action to choose each.
class ToolSet : public QObject {
    Q_OBJECT

public:
    ToolSet(Simulation& simulation, MapView& view, MapInput& input, CellMenu& menu, Brush& brush);

    QList<QAction*> actions() const { return m_actions.actions(); }

    /// Makes sure that the next click places something: for when the user has just chosen what.
    void prepareToPlace();

    /// Has the first tool give its clicks to @p take, for a program of the user's, and not inspect.
    void takeClicks(std::function<void(Location)> take) { m_takeClick = std::move(take); }

private:
    QAction* add(const QString& text, const QKeySequence& key, const QString& icon, std::unique_ptr<Tool> tool);

    MapInput& m_input;
    QActionGroup m_actions{this};
    std::vector<std::unique_ptr<Tool>> m_tools;
    QAction* m_place = nullptr;
    QAction* m_paint = nullptr;
    std::function<void(Location)> m_takeClick;
};

}  // namespace gridworld::app
