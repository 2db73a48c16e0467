#pragma once

#include "window/document/autosave.h"
#include "window/document/exports.h"
#include "window/document/file_actions.h"
#include "window/document/stall_guard.h"
#include "window/launch.h"
#include "window/map/edit_actions.h"
#include "window/map/tool_set.h"
#include "window/plugins/plugin_host.h"

#include <QMainWindow>

namespace gridworld::app {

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
    MapView& mapView() { return *m_view; }

    void setHooks(const Hooks& hooks);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeCenter();
    void makeDocks();
    QDockWidget* addDock(const QString& name, const QString& title, Qt::DockWidgetArea area, QWidget* panel);
    void makeMenus();
    void fillHelpMenu(QMenu& menu);

    Simulation m_simulation;
    Brush m_brush;
    MapView* m_view;
    Banner* m_banner;
    RunBar* m_runBar;
    StatusBar* m_status;
    MapInput m_input;
    CellMenu m_cellMenu;
    ToolSet m_tools;
    EditActions m_editActions;
    Document m_document;
    FileActions m_fileActions;
    Exports m_exports;
    Autosave m_autosave;
    StallGuard m_stallGuard;
    PluginHost m_plugins;
    QList<QDockWidget*> m_docks;
};

}  // namespace gridworld::app
