#include "arena/window/arena_window.h"

#include "arena/entry.h"
#include "arena/replay_file.h"
#include "arena/window/match_bar.h"
#include "arena/window/replay_page.h"
#include "arena/window/results_page.h"
#include "files/output_file.h"
#include "window/common/actions.h"
#include "window/common/controls.h"
#include "window/common/file_dialogs.h"
#include "window/common/icons.h"
#include "window/common/task_waiting.h"
#include "window/dialogs/manual_dialog.h"
#include "window/map/map_view.h"
#include "window/view_actions.h"

#include <QComboBox>
#include <QDragEnterEvent>
#include <QFontDatabase>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QVBoxLayout>

namespace gridworld::app {
namespace {

constexpr QSize ARENA_WINDOW_SIZE{1600, 950};

/// If @p path is a tournament's folder or one of its tables, returns that folder. Otherwise the result is empty.
QString resultsFolderOf(const QString& path) {
    const QFileInfo file(path);
    const bool isTable = file.fileName() == u"ranking.csv" || file.fileName() == u"games.csv";
    QString folder = isTable ? file.path() : path;
    if (!ResultsFolder::isAt(folder)) {
        return {};
    }
    return folder;
}

FileKind replayFileKind() {
    return {QObject::tr("Replays (*.replay)"), QStringLiteral("replay")};
}

}  // namespace

ArenaWindow::ArenaWindow(QWidget* parent)
    : QMainWindow(parent),
      m_matchBar(new MatchBar),
      m_replayPage(new ReplayPage),
      m_runBar(new RunBar(m_replayPage->simulation())),
      m_resultsPage(new ResultsPage),
      m_pages(new QTabWidget),
      m_games(new QComboBox),
      m_messages(new QPlainTextEdit) {
    setWindowTitle(tr("Arena"));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addToolBar(m_matchBar);
    addToolBarBreak();
    addToolBar(m_runBar);
    makeMenus(*m_runBar);

    m_pages->addTab(m_replayPage, tr("&Game"));
    m_pages->setTabBarAutoHide(true);
    m_pages->setDocumentMode(true);
    m_resultsPage->setParent(this);
    m_resultsPage->hide();
    m_games->setAccessibleName(tr("Game"));
    m_games->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_pages->setCornerWidget(m_games);
    m_games->hide();
    m_messages->setAccessibleName(tr("Messages"));
    m_messages->setReadOnly(true);
    m_messages->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_messages->hide();

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->addWidget(m_messages);
    column->addWidget(m_pages, 1);
    resizeWithinScreen(*this, ARENA_WINDOW_SIZE);

    connect(m_matchBar, &MatchBar::played, this,
            [this](const std::shared_ptr<const Replay>& replay, const QString& messages) {
                showMessages(messages);
                if (replay) {
                    m_games->hide();
                    watch(replay);
                }
            });
    connect(m_pages, &QTabWidget::currentChanged, this, &ArenaWindow::offerRunBar);
    offerRunBar();
    connect(m_resultsPage, &ResultsPage::gamesChosen, this, &ArenaWindow::offerGames);
    connect(m_games, &QComboBox::activated, this, [this] { openReplay(m_games->currentData().toString()); });
}

void ArenaWindow::makeMenus(RunBar& runBar) {
    const auto openChosen = [this](const QString& path) {
        if (!path.isEmpty()) {
            open(path);
        }
    };
    QMenu* const file = menuBar()->addMenu(tr("&File"));
    file->addAction(makeAction(this, {tr("&New Match"), {Qt::CTRL | Qt::Key_N}}, [this] { m_matchBar->show(); }));
    file->addAction(makeAction(this, {tr("&Open Replay…"), {Qt::CTRL | Qt::Key_O}}, [=, this] {
        openChosen(askOpenPath(this, tr("Open Replay"), replayFileKind().filter));
    }));
    file->addAction(makeAction(this, {tr("Open &Results…")},
                               [=, this] { openChosen(askFolder(this, tr("Open a Tournament's Folder"))); }));
    file->addAction(makeAction(this, {tr("&Save Replay…"), {Qt::CTRL | Qt::Key_S}}, [this] { saveReplay(); }));
    file->addAction(
        makeAction(this, {tr("&Close"), {Qt::CTRL | Qt::Key_W, Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));
    runBar.addTo(*menuBar()->addMenu(tr("&Replay")));
    QMenu* const view = menuBar()->addMenu(tr("&View"));
    addMapActions(*view, runBar, m_replayPage->mapView());
    view->addAction(makeAction(this, {tr("Full &Screen"), {Qt::Key_F11}},
                               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }));
    menuBar()->addMenu(tr("&Help"))->addAction(makeAction(this, {tr("&Manual"), {Qt::Key_F1}}, [this] {
        showManual(*this);
    }));
}

bool ArenaWindow::canOpen(const QString& path) {
    return !resultsFolderOf(path).isEmpty() || isReplayFile(path) || isEntrySource(path);
}

void ArenaWindow::open(const QString& path) {
    const QString folder = resultsFolderOf(path);
    if (!folder.isEmpty()) {
        openResults(folder);
    } else if (QFileInfo(path).isDir()) {
        openResults(path);
    } else if (isEntrySource(path)) {
        m_matchBar->setEntry(0, QFileInfo(path).absoluteFilePath());
        m_matchBar->setEntry(1, bossNames().first());
        m_matchBar->show();
        m_matchBar->play();
    } else {
        openReplay(path);
    }
}

void ArenaWindow::openResults(const QString& folder) {
    PlayedGames games;
    QStringList problems;
    const auto read = [&](const FileObserver& /*observer*/) {
        games = ResultsFolder(folder).readGames([&](const QString& problem) { problems << problem; });
        if (games.empty()) {
            throw Error(problems.value(0, tr("%1 has no games of a tournament").arg(folder)));
        }
    };
    if (runTask(this, {tr("Reading the results…"), tr("The results were not opened.")}, read)) {
        m_matchBar->hide();
        m_resultsFolder = QFileInfo(folder).absoluteFilePath();
        m_resultsPage->showGames(std::move(games), ResultsFolder(folder).readSetup());
        m_pages->setCurrentIndex(m_pages->addTab(m_resultsPage, tr("Resul&ts")));
        showMessages(problems.join(u'\n'));
    }
}

void ArenaWindow::offerGames(const std::vector<std::int64_t>& numbers) {
    m_games->clear();
    for (const std::int64_t number : numbers) {
        const GameSummary& game = m_resultsPage->games().at(number);
        m_games->addItem(tr("Game %1: %2 against %3").arg(QString::number(number), game.names[0], game.names[1]),
                         ResultsFolder(m_resultsFolder).replayPath(number));
    }
    m_games->show();
    openReplay(m_games->currentData().toString());
}

void ArenaWindow::openReplay(const QString& path) {
    std::shared_ptr<const Replay> replay;
    const auto read = [&](const FileObserver& /*observer*/) {
        replay = std::make_shared<const Replay>(loadReplay(path));
    };
    if (runTask(this, {tr("Opening…"), tr("Nothing was opened.")}, read)) {
        m_matchBar->stopWatching();
        m_matchBar->hide();
        showMessages({});
        watch(replay);
    }
}

void ArenaWindow::saveReplay() {
    const std::shared_ptr<const Replay> replay = m_replayPage->replay();
    if (!replay) {
        return;
    }
    const QString path = askSavePath(this, tr("Save Replay"), replayFileKind(), QStringLiteral("game"));
    if (!path.isEmpty()) {
        runTask(this, {tr("Saving…"), tr("The replay was not saved.")}, [&](const FileObserver& /*observer*/) {
            host::OutputFile file(path);
            writeReplay(*replay, file.device());
            file.commit();
        });
    }
}

void ArenaWindow::watch(const std::shared_ptr<const Replay>& replay) {
    m_pages->setCurrentWidget(m_replayPage);
    m_replayPage->watch(replay);
    offerRunBar();
}

void ArenaWindow::offerRunBar() {
    const bool showsGame = m_pages->currentWidget() == m_replayPage;
    m_runBar->setVisible(showsGame);
    m_runBar->setAvailable(showsGame && m_replayPage->replay() != nullptr);
}

void ArenaWindow::showMessages(const QString& text) {
    m_messages->setPlainText(text);
    const int lines = std::min(static_cast<int>(text.count(u'\n')) + 3, 12);
    m_messages->setFixedHeight(lines * m_messages->fontMetrics().height());
    m_messages->setVisible(!text.isEmpty());
}

void ArenaWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(canOpen(event->mimeData()->urls().value(0).toLocalFile()));
}

void ArenaWindow::dropEvent(QDropEvent* event) {
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { open(path); });
}

}  // namespace gridworld::app
