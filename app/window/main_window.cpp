#include "window/main_window.h"

#include "session/edit_commands.h"
#include "support/names.h"
#include "window/common/actions.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/dialogs/shortcuts_dialog.h"
#include "window/experiment/experiment_dialog.h"
#include "window/history_budget.h"
#include "window/panels/chart_panel.h"
#include "window/panels/chronicle_panel.h"
#include "window/panels/inspector_panel.h"
#include "window/panels/palette_panel.h"
#include "window/panels/rules_panel.h"
#include "window/panels/run_bar.h"
#include "window/panels/standings_panel.h"
#include "window/panels/status_bar.h"
#include "window/panels/timeline_bar.h"
#include "window/view_actions.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace gridworld::app {
namespace {

constexpr QLatin1String GEOMETRY_KEY("window/geometry");
constexpr QLatin1String LAYOUT_KEY("window/layout");
constexpr QSize DEFAULT_WINDOW_SIZE{1600, 900};

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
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
      m_editActions(m_simulation, *m_view, m_input, m_brush),
      m_document(m_simulation, *this, std::move(origin)),
      m_fileActions(m_simulation, m_document, *this),
      m_exports(m_simulation, m_document, *m_view),
      m_autosave(m_simulation, m_document, *this),
      m_stallGuard(m_simulation, m_document, *this),
      m_plugins(m_simulation, m_document, *m_banner, *this) {
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    addToolBar(m_runBar);
    setStatusBar(m_status);
    makeCenter();
    makeDocks();
    makeMenus();

    applyHistoryBudget(m_simulation);
    connect(
        m_view, &MapView::spritesFailed, m_banner,
        [this](const QString& message) { m_banner->showMessage(Banner::Kind::Prompt, detail::capitalized(message)); },
        Qt::QueuedConnection);
    connect(&m_autosave, &Autosave::failed, this,
            [this](const QString& message) { m_banner->showMessage(Banner::Kind::Prompt, message); });
    connect(&m_simulation, &Simulation::failed, this, [this](const Failure& failure) {
        if (failure.cell) {
            m_simulation.select(failure.cell);
            m_view->reveal(*failure.cell);
        }
    });

    const QSettings settings;
    if (!restoreGeometry(settings.value(GEOMETRY_KEY).toByteArray())) {
        resize(DEFAULT_WINDOW_SIZE.boundedTo(screen()->availableSize() - QSize(16, 48)));
    }
    restoreState(settings.value(LAYOUT_KEY).toByteArray());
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

void MainWindow::setHooks(const Hooks& hooks) {
    const auto asEdit = [this](const QString& label, const auto& hook) {
        return [this, label, hook](const auto& argument) {
            m_simulation.send(RunHook{label, [hook, argument](World& world) { hook(world, argument); }});
        };
    };
    if (hooks.click) {
        m_tools.setClickHook(asEdit(tr("Click"), hooks.click));
    }
    if (hooks.key) {
        m_input.setKeyHook(asEdit(tr("Key Press"), hooks.key));
    }
}

void MainWindow::makeCenter() {
    QLabel* const message = plainLabel();
    message->setWordWrap(true);
    message->setMargin(6);
    message->setAccessibleName(tr("Message"));
    message->hide();
    connect(&m_simulation, &Simulation::reported, message, [this, message] {
        message->setText(m_simulation.status().message.left(1000));
        message->setHidden(message->text().isEmpty());
    });
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(message);
    column->addWidget(m_view, 1);
    column->addWidget(new TimelineBar(m_simulation));
}

void MainWindow::makeDocks() {
    constexpr Qt::DockWidgetArea RIGHT = Qt::RightDockWidgetArea;
    addDock("palette", tr("&Palette"), Qt::LeftDockWidgetArea, new PalettePanel(m_simulation, m_tools, m_brush));
    QDockWidget* const standings =
        addDock("standings", tr("&Standings"), RIGHT, new StandingsPanel(m_simulation, *m_view));
    QDockWidget* const chronicle =
        addDock("chronicle", tr("&Chronicle"), RIGHT, new ChroniclePanel(m_simulation, *m_view));
    QDockWidget* const rules = addDock("rules", tr("&Rules"), RIGHT, new RulesPanel(m_simulation));
    QDockWidget* const chart = addDock("chart", tr("C&hart"), RIGHT, new ChartPanel(m_simulation, *m_view));
    QDockWidget* const inspector =
        addDock("inspector", tr("&Inspector"), RIGHT, new InspectorPanel(m_simulation, m_cellMenu));
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    tabifyDockWidget(standings, chronicle);
    tabifyDockWidget(chronicle, rules);
    tabifyDockWidget(chart, inspector);
    standings->raise();
    chart->raise();
    resizeDocks({m_docks.first(), standings}, {1, standings->widget()->sizeHint().width()}, Qt::Horizontal);
    connect(&m_cellMenu, &CellMenu::actorSelected, inspector, [inspector] {
        inspector->show();
        inspector->raise();
    });
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, Qt::DockWidgetArea area, QWidget* panel) {
    auto* dock = new QDockWidget(QString(title).remove(u'&'), this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->toggleViewAction()->setText(title);
    addDockWidget(area, dock);
    m_docks.append(dock);
    return dock;
}

void MainWindow::makeMenus() {
    QMenu* const file = menuBar()->addMenu(tr("&File"));
    m_fileActions.addTo(*file);
    m_exports.addTo(*file->addMenu(tr("&Export")));
    file->addAction(makeAction(this, {tr("&Load Plug-in…")}, [this] { m_plugins.choose(); }));
    file->addSeparator();
    file->addAction(makeAction(this, {tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));

    m_editActions.addTo(*menuBar()->addMenu(tr("&Edit")));
    m_runBar->addSeparator();
    m_runBar->addAction(m_fileActions.generatorAction());
    QMenu* const view = menuBar()->addMenu(tr("&View"));
    addMapActions(*view, *m_runBar, *m_view);
    view->addSeparator();
    addPanelActions(*view, *this, *m_view, m_docks);
    menuBar()->addMenu(tr("&Tools"))->addActions(m_tools.actions());

    QMenu* const world = menuBar()->addMenu(tr("&World"));
    m_runBar->addTo(*world);
    world->addSeparator();
    world->addAction(makeAction(this, {tr("&Experiment…"), {Qt::CTRL | Qt::Key_E}}, [this] {
        auto* dialog = new ExperimentDialog(m_simulation, m_document, this, m_plugins.files());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    }));
    world->addAction(m_status->copySeedAction());
    world->addAction(
        makeAction(this, {tr("&Memory for History…")}, [this] { askForHistoryBudget(this, m_simulation); }));

    m_fileActions.listScenariosIn(*menuBar()->addMenu(tr("&Scenarios")));
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")));
}

void MainWindow::fillHelpMenu(QMenu& menu) {
    menu.addAction(makeAction(this, {tr("&Keyboard Shortcuts"), {Qt::Key_F1}}, [this] { showShortcuts(*this); }));
    menu.addAction(makeAction(this, {tr("&About GridWorld")}, [this] {
        QMessageBox::about(this, tr("About GridWorld"),
                           tr("GridWorld for C++ %1\n\nAfter Cay Horstmann's GridWorld, and Richard Higgins's medieval "
                              "empires of 2008.")
                               .arg(QLatin1String(GRIDWORLD_VERSION)));
    }));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_document.confirmDiscard());
    if (event->isAccepted()) {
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
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { m_document.load({.file = path}); });
    event->acceptProposedAction();
}

}  // namespace gridworld::app
