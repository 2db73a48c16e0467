#include "window/main_window.h"

#include "window/common/actions.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/dialogs/shortcuts_dialog.h"
#include "window/experiment/experiment_dialog.h"
#include "window/panels/chart_panel.h"
#include "window/panels/chronicle_panel.h"
#include "window/panels/inspector_panel.h"
#include "window/panels/palette_panel.h"
#include "window/panels/rules_panel.h"
#include "window/panels/run_bar.h"
#include "window/panels/standings_panel.h"
#include "window/panels/status_strip.h"
#include "window/panels/timeline_bar.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace gridworld::app {
namespace {

constexpr QLatin1String GEOMETRY_KEY("window/geometry");
constexpr QLatin1String LAYOUT_KEY("window/layout");
constexpr QLatin1String TERRITORY_KEY("window/territory");
constexpr QLatin1String BUDGET_KEY("history/megabytes");
constexpr std::size_t MEGABYTE = std::size_t{1024} * 1024;
constexpr QSize USUAL_SIZE{1600, 900};
constexpr double ZOOM_PER_KEY = 1.5;

int budgetMegabytes() {
    return std::max(
        1, QSettings().value(BUDGET_KEY, static_cast<int>(detail::History::DEFAULT_BUDGET / MEGABYTE)).toInt());
}

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

/// Brings up a panel and gives it the keyboard.
void goTo(QDockWidget& dock) {
    dock.show();
    dock.raise();
    QWidget* next = dock.widget();
    while (!next->isVisible() || (next->focusPolicy() & Qt::TabFocus) == 0 || !dock.isAncestorOf(next)) {
        next = next->nextInFocusChain();
        if (next == dock.widget()) {
            return;
        }
    }
    next->setFocus(Qt::ShortcutFocusReason);
}

}  // namespace

MainWindow::MainWindow(CatalogPointer catalog, World world, Document::Origin origin)
    : m_simulation(std::move(catalog), std::move(world)),
      m_view(new MapView(m_simulation, this)),
      m_banner(new Banner(m_simulation, *m_view)),
      m_runBar(new RunBar(m_simulation)),
      m_status(new StatusStrip(m_simulation)),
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

    m_simulation.setBudget(static_cast<std::size_t>(budgetMegabytes()) * MEGABYTE);
    connect(&m_autosave, &Autosave::failed, this,
            [this](const QString& message) { m_status->showMessage(message, 10'000); });
    connect(&m_simulation, &Simulation::failed, this, [this](const Failure& failure) {
        if (failure.cell) {
            m_simulation.select(failure.cell);
            m_view->reveal(*failure.cell);
        }
    });

    const QSettings settings;
    m_firstLayout = saveState();
    if (!restoreGeometry(settings.value(GEOMETRY_KEY).toByteArray())) {
        resize(USUAL_SIZE.boundedTo(screen()->availableSize() - QSize(16, 48)));
    }
    restoreState(settings.value(LAYOUT_KEY).toByteArray());
    m_view->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the members, so they must go first, and not with the base class.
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
            m_simulation.edit({label}, [hook, argument](World& world) {
                hook(world, argument);
                return true;
            });
        };
    };
    if (hooks.click) {
        m_tools.takeClicks(asEdit(tr("Click"), hooks.click));
    }
    if (hooks.key) {
        m_input.takeKeys(asEdit(tr("Key Press"), hooks.key));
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
    fillViewMenu(*menuBar()->addMenu(tr("&View")));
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
    world->addAction(makeAction(this, {tr("&Memory for History…")}, [this] { askForBudget(); }));

    m_fileActions.listScenariosIn(*menuBar()->addMenu(tr("&Scenarios")));
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")));
}

void MainWindow::fillViewMenu(QMenu& menu) {
    const auto zoom = [this](double factor) {
        const auto cursor = m_view->overlay().cursor;
        m_view->zoomAbout((cursor ? m_view->viewport().rectOf(*cursor) : QRectF(m_view->rect())).center(), factor);
    };
    menu.addAction(makeAction(this, {tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus}, "zoom_in"},
                              [zoom] { zoom(ZOOM_PER_KEY); }));
    menu.addAction(makeAction(this, {tr("Zoom &Out"), {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus}, "zoom_out"},
                              [zoom] { zoom(1 / ZOOM_PER_KEY); }));
    QAction* const fit =
        makeAction(this, {tr("&Fit"), {Qt::Key_F, Qt::CTRL | Qt::Key_0}, "fit"}, [this] { m_view->fit(); });
    QAction* const territory = makeAction(this, {tr("&Territory"), {Qt::Key_T}, "territory"}, [] {});
    territory->setCheckable(true);
    connect(territory, &QAction::toggled, m_view, &MapView::showTerritory);
    territory->setChecked(QSettings().value(TERRITORY_KEY, true).toBool());
    menu.addActions({fit, territory});
    m_runBar->addActions({fit, territory});

    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("Go to the &Map"), {Qt::CTRL | Qt::Key_M}}, [this] { m_view->setFocus(); }));
    for (int index = 0; index < m_docks.size(); ++index) {
        QDockWidget* const dock = m_docks[index];
        menu.addAction(makeAction(
            this, {tr("Go to the %1").arg(dock->windowTitle()), {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)}},
            [dock] { goTo(*dock); }));
    }
    menu.addSeparator();
    QMenu* const panels = menu.addMenu(tr("Show &Panels"));
    for (const QDockWidget* dock : std::as_const(m_docks)) {
        panels->addAction(dock->toggleViewAction());
    }
    menu.addAction(makeAction(this, {tr("Reset the &Layout")}, [this] { restoreState(m_firstLayout); }));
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

void MainWindow::askForBudget() {
    bool accepted = false;
    const int megabytes =
        QInputDialog::getInt(this, tr("Memory for History"),
                             tr("Megabytes. With less, rewinding is slower, and the oldest edits go sooner."),
                             budgetMegabytes(), 1, 1'000'000, 64, &accepted);
    if (accepted) {
        QSettings().setValue(BUDGET_KEY, megabytes);
        m_simulation.setBudget(static_cast<std::size_t>(megabytes) * MEGABYTE);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_document.confirmDiscard());
    if (event->isAccepted()) {
        QSettings settings;
        settings.setValue(GEOMETRY_KEY, saveGeometry());
        settings.setValue(LAYOUT_KEY, saveState());
        settings.setValue(TERRITORY_KEY, m_view->mapStyle().territory);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program it came from isn't kept waiting on our questions.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { m_document.load({.file = path}); });
    event->acceptProposedAction();
}

}  // namespace gridworld::app
