#pragma once

#include "window/docks.h"
#include "window/document/autosave.h"
#include "window/document/exports.h"
#include "window/document/file_actions.h"
#include "window/document/stall_guard.h"

#include "window/map/edit_actions.h"
#include "window/map/game_input.h"
#include "window/map/tool_set.h"
#include "window/plugins/plugin_host.h"
#include "window/plugins/project_actions.h"

#include <QMainWindow>
#include <QPointer>

namespace gridworld::app {

class ArenaWindow;
class FullScreen;
class LayerBar;

class RunBar;
class StatusBar;

/// Puts the parts of the window together. Each part does its own work through the Simulation.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(CatalogPointer catalog, World world, Document::Origin origin);
    ~MainWindow() override;

    Simulation& simulation() { return m_simulation; }
    Document& document() { return m_document; }
    Autosave& autosave() { return m_autosave; }
    PluginHost& plugins() { return m_plugins; }
    ProjectActions& projects() { return m_projects; }
    Banner& banner() { return *m_banner; }
    MapView& mapView() { return *m_view; }

    /// Selects the actor in @p cell, and shows the Inspector.
    void inspect(Location cell);

    void setHooks(const GridGame& hooks) { m_gameInput.setOwnHooks(hooks); }

    /// Hides the menus, panels and tools. The window then closes without asking to save or storing its layout.
    void showOnlyMap();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeCenter();
    void makeDocks();
    void connectInspector(QDockWidget& dock, QDockWidget& chart);
    void makeDebuggingDocks(QDockWidget* besideLog);
    void connectMessages();
    void makeMenus();
    void fillWorldMenu(QMenu& menu);
    void fillHelpMenu(QMenu& menu);
    void showExperiment();

    /// Shows the arena's window, and opens @p path in it unless that is empty.
    void showArena(const QString& path);
    void copyCommand();
    bool mayShowPanels() const;

    Simulation m_simulation;
    Brush m_brush;
    MapView* m_view;
    Banner* m_banner;
    RunBar* m_runBar;
    StatusBar* m_status;
    MapInput m_input;
    CellMenu m_cellMenu;
    ToolSet m_tools;
    GameInput m_gameInput;
    EditActions m_editActions;
    Document m_document;
    FileActions m_fileActions;
    Exports m_exports;
    PluginHost m_plugins;
    ProjectActions m_projects;
    Autosave m_autosave;
    StallGuard m_stallGuard;
    Docks m_docks;
    LayerBar* m_layerBar = nullptr;
    FullScreen* m_fullScreen = nullptr;
    bool m_showsOnlyMap = false;
    QPointer<ArenaWindow> m_arena;
    QPointer<QDialog> m_watchedExperiment;  ///< The Experiment dialog, while it is hidden to let a run be seen.
};

}  // namespace gridworld::app
