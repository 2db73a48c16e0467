#include "window/main_window.h"

#include "arena/window/arena_window.h"
#include "session/edit_commands.h"
#include "text/names.h"
#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/common/icons.h"
#include "window/dialogs/manual_dialog.h"
#include "window/dialogs/shortcuts_dialog.h"
#include "window/document/world_command.h"
#include "window/experiment/experiment_dialog.h"
#include "window/full_screen.h"
#include "window/history_budget.h"
#include "window/map/minimap.h"
#include "window/map/side_card.h"
#include "window/map/victory_card.h"
#include "window/map/what_if_bar.h"
#include "window/panels/charts.h"
#include "window/panels/chronicle_panel.h"
#include "window/panels/headline_bar.h"
#include "window/panels/inspector_panel.h"
#include "window/panels/layer_bar.h"
#include "window/panels/log_panel.h"
#include "window/panels/measure_list.h"
#include "window/panels/palette_panel.h"
#include "window/panels/rules_panel.h"
#include "window/panels/run_bar.h"
#include "window/panels/standings_panel.h"
#include "window/panels/status_bar.h"
#include "window/panels/timeline_bar.h"
#include "window/plugins/build_panel.h"
#include "window/view_actions.h"

#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QVBoxLayout>

namespace gridworld::app {
namespace {

constexpr QLatin1String GEOMETRY_KEY("window/geometry");
constexpr QLatin1String LAYOUT_KEY("window/panels");
constexpr QSize DEFAULT_WINDOW_SIZE{1900, 1030};
constexpr QSize MAP_ONLY_WINDOW_SIZE{900, 720};

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    if (urls.size() != 1) {
        return {};
    }
    return urls.first().toLocalFile();
}

}  // namespace

MainWindow::MainWindow(CatalogPointer catalog, World world, Document::Origin origin)
    : m_simulation(std::move(catalog), std::move(world)),
      m_view(new MapView(m_simulation, this)),
      m_banner(new Banner(m_simulation, *m_view)),
      m_runBar(new RunBar(m_simulation)),
      m_status(new StatusBar(m_simulation)),
      m_input(*m_view, m_simulation),
      m_cellMenu(m_simulation, *m_view, m_input, *m_banner, m_brush),
      m_tools(m_simulation, *m_view, m_input, m_cellMenu, m_brush),
      m_gameInput(m_simulation, m_input, m_tools),
      m_editActions(m_simulation, *m_view, m_input, m_brush),
      m_document(m_simulation, *this, std::move(origin)),
      m_fileActions(m_simulation, m_document, *this),
      m_exports(m_simulation, m_document, *m_view),
      m_plugins(m_simulation, m_document, *m_banner, *this),
      m_projects({*this, m_simulation, m_document, m_plugins, *m_banner, m_brush, m_tools}),
      m_autosave(m_simulation, m_document, m_plugins, *this),
      m_stallGuard(m_simulation, m_document, *this),
      m_docks(*this) {
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    addToolBar(m_runBar);
    setStatusBar(m_status);
    makeCenter();
    makeDocks();
    makeMenus();

    applyHistoryBudget(m_simulation);
    connectMessages();
    connect(&m_fileActions, &FileActions::arenaWanted, this, &MainWindow::showArena);
    connect(m_status, &StatusBar::commandWanted, this, &MainWindow::copyCommand);

    const QSettings settings;
    if (!restoreGeometry(settings.value(GEOMETRY_KEY).toByteArray())) {
        resizeWithinScreen(*this, DEFAULT_WINDOW_SIZE);
    }
    restoreState(settings.value(LAYOUT_KEY).toByteArray());
    findChild<LogPanel*>()->parentWidget()->hide();  // It comes back when something is said.
    m_plugins.buildPanel().parentWidget()->hide();
    m_view->setFocus();
}

MainWindow::~MainWindow() {
    // Panels and dialogs may use this class's members as they close. The base class would delete them only after those
    // members are destroyed, so they are deleted here.
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (qobject_cast<QDockWidget*>(part) != nullptr || qobject_cast<QDialog*>(part) != nullptr) {
            delete part;
        }
    }
    m_view->removeEventFilter(&m_input);
}

void MainWindow::showOnlyMap() {
    m_showsOnlyMap = true;
    for (QDockWidget* dock : m_docks.all()) {
        dock->hide();
        dock->toggleViewAction()->setEnabled(false);
    }
    for (QAction* action : m_runBar->actions()) {
        if (m_fileActions.toolbarActions().contains(action)) {
            m_runBar->removeAction(action);
        }
    }
    for (QWidget* part : std::initializer_list<QWidget*>{menuBar(), m_status, m_layerBar, findChild<TimelineBar*>()}) {
        // These are given no height instead of being hidden, because some of them would show themselves again, and
        // because the menus' keys should still work.
        part->setFixedHeight(0);
        part->setEnabled(part == menuBar());
    }
    for (QAction* tool : m_tools.actions()) {
        tool->setEnabled(false);
    }
    setContextMenuPolicy(Qt::NoContextMenu);
    resizeWithinScreen(*this, MAP_ONLY_WINDOW_SIZE);
}

void MainWindow::inspect(Location cell) {
    m_simulation.select(cell);
    m_view->reveal(cell);
    emit m_cellMenu.inspected();
}

void MainWindow::connectMessages() {
    connect(
        m_view, &MapView::spritesFailed, m_banner,
        [this](const QString& message) { m_banner->showMessage(Banner::Kind::Prompt, host::capitalized(message)); },
        Qt::QueuedConnection);
    connect(&m_autosave, &Autosave::failed, this,
            [this](const QString& message) { m_banner->showMessage(Banner::Kind::Prompt, message); });
    connect(&m_simulation, &Simulation::failed, this, [this](const Failure& failure) {
        if (failure.cell) {
            m_simulation.select(failure.cell);
            m_view->reveal(*failure.cell);
        }
    });
    connect(&m_autosave, &Autosave::recoveredFromCrash, this, [this](const Failure& crash) {
        m_simulation.select(crash.cell);
        m_banner->showMessage(Banner::Kind::Prompt, crash.message, crash.cell);
    });
    connect(&m_editActions, &EditActions::pasteDidNotFit, this,
            [this](const QString& message) { m_banner->showMessage(Banner::Kind::Remark, message); });
    connect(&m_exports, &Exports::exported, this, [this](const QString& path) {
        m_banner->showMessage(Banner::Kind::Remark, tr("Exported to %1").arg(QDir::toNativeSeparators(path)));
    });
}

void MainWindow::makeCenter() {
    new Minimap(m_simulation, *m_view);
    new SideCard(m_simulation, *m_view);
    auto* result = new VictoryCard(m_simulation, *m_view);
    connect(result, &VictoryCard::filmWanted, &m_exports, &Exports::exportFilm);
    connect(result, &VictoryCard::newWarWanted, this, [this] {
        if (m_simulation.status().game) {
            m_gameInput.newGameAction()->trigger();
        } else {
            m_fileActions.startNewWar();
        }
    });
    m_banner->raise();

    setCentralWidget(new QWidget);
    centralWidget()->setFocusProxy(m_view);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* headline = new HeadlineBar(m_simulation, m_document);
    auto* timeline = new TimelineBar(m_simulation);
    m_layerBar = new LayerBar(m_simulation, *m_view, m_tools, m_brush);
    column->addWidget(headline);
    column->addWidget(m_view, 1);
    column->addWidget(m_layerBar);
    column->addWidget(timeline);

    m_fullScreen = new FullScreen(*this, *m_view, {menuBar(), m_status, headline, m_layerBar, timeline});
    connect(m_fullScreen, &FullScreen::entered, this, [this] {
        m_banner->showMessage(Banner::Kind::Hint, tr("Space runs and stops. F11 or Escape brings the panels back."));
    });
}

bool MainWindow::mayShowPanels() const {
    return !m_showsOnlyMap && !m_fullScreen->isOn();
}

void MainWindow::makeDocks() {
    constexpr Qt::DockWidgetArea RIGHT = Qt::RightDockWidgetArea;
    m_docks.add("palette", tr("&Palette"), Qt::LeftDockWidgetArea, new PalettePanel(m_simulation, m_tools, m_brush));
    auto* measures = new MeasureList(m_simulation);
    QDockWidget* const standings =
        m_docks.add("standings", tr("&Standings"), RIGHT, new StandingsPanel(m_simulation, *m_view, measures));
    QDockWidget* const chronicle =
        m_docks.add("chronicle", tr("&Chronicle"), RIGHT, new ChroniclePanel(m_simulation, *m_view));
    QDockWidget* const rules = m_docks.add("rules", tr("&Rules"), RIGHT, new RulesPanel(m_simulation, m_document));
    auto* charts = new Charts(m_simulation, *m_view, *measures);
    m_exports.useCharts(*charts);
    QDockWidget* const chart = m_docks.add("chart", tr("C&hart"), RIGHT, charts);
    QDockWidget* const inspector =
        m_docks.add("inspector", tr("&Inspector"), RIGHT, new InspectorPanel(m_simulation, *m_view, m_cellMenu));

    tabifyDockWidget(standings, chronicle);
    tabifyDockWidget(chronicle, rules);
    tabifyDockWidget(chart, inspector);
    makeDebuggingDocks(rules);
    standings->raise();
    chart->raise();
    connect(new WhatIfBar(m_simulation, *m_view), &WhatIfBar::chartWanted, chart, &QWidget::raise);
    resizeDocks({m_docks.all().first(), standings}, {1, standings->widget()->sizeHint().width()}, Qt::Horizontal);
    connectInspector(*inspector, *chart);
}

/// The Inspector comes to the front, with as much room as it needs, for as long as an actor is selected.
void MainWindow::connectInspector(QDockWidget& dock, QDockWidget& chart) {
    const auto* const panel = static_cast<InspectorPanel*>(dock.widget());
    const auto fit = [this, &dock, panel] {
        if (m_simulation.report()->debugger.inspection) {
            m_docks.makeRoom(dock, panel->neededHeight() + dock.height() - panel->viewport()->height());
        }
    };
    const auto show = [this, &dock, fit] {
        dock.setVisible(mayShowPanels());
        dock.raise();
        // The actor arrives with the next report, and its form is laid out after that.
        connect(&m_simulation, &Simulation::reported, &dock, fit,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    };
    connect(&m_cellMenu, &CellMenu::inspected, &dock, show);
    connect(&m_autosave, &Autosave::recoveredFromCrash, &dock, show);
    connect(panel, &InspectorPanel::emptied, &dock, [this, &chart] {
        if (m_simulation.report()->debugger.cellValues.isEmpty() || m_simulation.status().layers.empty()) {
            chart.raise();
        }
        m_docks.restoreSizes();
    });
}

void MainWindow::makeDebuggingDocks(QDockWidget* besideLog) {
    auto* logPanel = new LogPanel(m_simulation, *m_view);
    QDockWidget* const log = m_docks.add("log", tr("&Log"), Qt::RightDockWidgetArea, logPanel);
    tabifyDockWidget(besideLog, log);
    log->hide();
    connect(logPanel, &LogPanel::firstSpeech, log, [this, log] {
        log->setVisible(mayShowPanels());
        log->raise();
    });

    QDockWidget* const build =
        m_docks.add("build", tr("&Build Messages"), Qt::BottomDockWidgetArea, &m_plugins.buildPanel());
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    build->hide();
    connect(&m_plugins.buildPanel(), &BuildPanel::finished, build,
            [build](const QStringList& /*plugins*/, bool hasMessages) { build->setVisible(hasMessages); });
}

void MainWindow::makeMenus() {
    QMenu* const file = menuBar()->addMenu(tr("&File"));
    m_fileActions.addTo(*file);
    m_exports.addTo(*file->addMenu(tr("&Export")));
    file->addSeparator();
    m_projects.addTo(*file);
    file->addSeparator();
    file->addAction(makeAction(this, {tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));

    m_editActions.addTo(*menuBar()->addMenu(tr("&Edit")));
    m_runBar->addSeparator();
    m_runBar->addActions({m_gameInput.newGameAction(), m_plugins.buildPanel().action()});
    m_runBar->addActions(m_fileActions.toolbarActions());
    QMenu* const view = menuBar()->addMenu(tr("&View"));
    addMapActions(*view, *m_runBar, *m_view);
    view->addSeparator();
    view->addAction(m_fullScreen->action());
    addPanelActions(*view, *this, *m_view, m_docks);
    QMenu* const tools = menuBar()->addMenu(tr("&Tools"));
    tools->addActions(m_tools.actions());
    m_layerBar->listLayersIn(*tools->addMenu(tr("Paint a La&yer")));
    tools->addSeparator();
    // This is an action because Qt matches an action's keys on any keyboard layout.
    tools->addAction(
        makeAction(this, {tr("&Use the Tool at the Cursor"), {Qt::Key_A}}, [this] { m_input.useToolByKey(); }));

    fillWorldMenu(*menuBar()->addMenu(tr("&World")));

    m_fileActions.listScenariosIn(*menuBar()->addMenu(tr("&Scenarios")));
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")));
}

void MainWindow::fillWorldMenu(QMenu& menu) {
    m_runBar->addTo(menu);
    menu.addAction(m_gameInput.newGameAction());
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("&Experiment…"), {Qt::CTRL | Qt::Key_E}}, [this] { showExperiment(); }));
    menu.addAction(makeAction(this, {tr("Are&na…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}}, [this] { showArena({}); }));
    menu.addActions(m_status->copyActions());
    menu.addAction(makeAction(this, {tr("&Memory for History…")}, [this] { askForHistoryBudget(this, m_simulation); }));
}

void MainWindow::showArena(const QString& path) {
    if (m_arena == nullptr) {
        m_arena = new ArenaWindow(this);
        m_arena->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_arena->show();
    m_arena->activateWindow();
    if (!path.isEmpty()) {
        m_arena->open(path);
    }
}

void MainWindow::showExperiment() {
    if (m_watchedExperiment != nullptr) {
        QDialog* const watched = m_watchedExperiment;
        m_watchedExperiment = nullptr;
        watched->show();
        return;
    }
    auto* dialog = new ExperimentDialog(m_simulation, m_document, this, m_plugins.files());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExperimentDialog::runOpened, this, [this, dialog] {
        dialog->hide();
        m_watchedExperiment = dialog;
        m_banner->showMessage(Banner::Kind::Remark, tr("World > Experiment brings the results back."));
        m_simulation.run();
    });
    dialog->show();
}

void MainWindow::copyCommand() {
    const QString command = commandForWorld(this, m_simulation, m_document, m_plugins.files());
    if (!command.isEmpty()) {
        m_status->copy(command, tr("The command for this world"));
    }
}

void MainWindow::fillHelpMenu(QMenu& menu) {
    menu.addAction(makeAction(this, {tr("&Manual"), {Qt::Key_F1}}, [this] { showManual(*this); }));
    menu.addAction(
        makeAction(this, {tr("&Keyboard Shortcuts"), {Qt::SHIFT | Qt::Key_F1}}, [this] { showShortcuts(*this); }));
    menu.addAction(makeAction(this, {tr("&About GridWorld")}, [this] {
        QMessageBox::about(this, tr("About GridWorld"),
                           tr("GridWorld for C++ %1\n\nAfter Cay Horstmann's GridWorld, and Richard Higgins's medieval "
                              "empires of 2008.")
                               .arg(QLatin1String(GRIDWORLD_VERSION)));
    }));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_showsOnlyMap) {
        event->accept();
        return;
    }
    const bool mayClose = m_document.confirmDiscard();
    event->setAccepted(mayClose);
    if (mayClose) {
        m_fullScreen->leave();
        QSettings settings;
        settings.setValue(GEOMETRY_KEY, saveGeometry());
        settings.setValue(LAYOUT_KEY, saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // The file is opened after this event, so that the program it was dragged from doesn't wait on our dialogs.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] {
        if (!QFileInfo(path).isDir() || ArenaWindow::canOpen(path)) {
            m_fileActions.openFile(path);
            return;
        }
        // Building runs the project's own commands, so a drop only offers the button.
        const bool isProject = m_plugins.openProject(path);
        if (isProject) {
            m_banner->showMessage(Banner::Kind::Remark, tr("Press Build to build this project and load its actors."));
        }
    });
    event->acceptProposedAction();
}

}  // namespace gridworld::app
