#pragma once

#include "window/map/cell_menu.h"
#include "window/map/tools.h"

#include <QActionGroup>

#include <memory>
#include <vector>

namespace gridworld::app {

/// Owns the map's tools, and the actions that choose between them.
class ToolSet : public QObject {
    Q_OBJECT

public:
    ToolSet(Simulation& simulation, MapView& view, MapInput& input, CellMenu& menu, Brush& brush);

    QList<QAction*> actions() const { return m_actions.actions(); }

    /// The one of actions() whose clicks found empires.
    QAction* foundAction() const { return m_found; }

    /// Switches to the Place tool, unless a tool that places is in use. Call it when the user has just chosen a type to
    /// place.
    void prepareToPlace();

    /// Makes the Inspect tool send its clicks to @p hook, from a user's own program, instead of inspecting.
    void setClickHook(std::function<void(Location)> hook) { m_clickHook = std::move(hook); }

private:
    QAction* add(const QString& text, const QList<QKeySequence>& keys, const QString& icon, std::unique_ptr<Tool> tool);

    MapInput& m_input;
    QActionGroup m_actions{this};
    std::vector<std::unique_ptr<Tool>> m_tools;
    QAction* m_found = nullptr;
    QList<QAction*> m_placingActions;  ///< Place comes first.
    std::function<void(Location)> m_clickHook;
};

}  // namespace gridworld::app
