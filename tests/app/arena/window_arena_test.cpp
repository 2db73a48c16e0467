// Matches, replays and results in the window.

#include "app/cli/program.h"
#include "app/window/window_driver.h"
#include "arena/replay_file.h"
#include "arena/window/arena_window.h"
#include "arena/window/match_bar.h"
#include "arena/window/replay_page.h"
#include "arena/window/results_page.h"
#include "support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableWidget>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// An entry that gives no orders.
const QByteArray idleEntry = "import sys\nfor line in sys.stdin:\n  if line == 'go\\n': print('done', flush=True)\n";
const QByteArray hangingEntry = "import time\ntime.sleep(600)\n";

void play(app::ArenaWindow& window, const QString& first, const QString& second) {
    window.matchBar().setEntry(0, first);
    window.matchBar().setEntry(1, second);
    window.matchBar().play();
}

}  // namespace

class WindowArenaTest : public QObject {
    Q_OBJECT

    TemporaryHome m_home;

private slots:
    void savingAnEntryPlaysAgainAndAUnitShowsItsOrder() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        writeFile("one.py", "def (");
        writeFile("two.py", idleEntry);
        app::ArenaWindow window;
        window.show();
        window.matchBar().setEntry(0, "one.py");
        window.matchBar().setEntry(1, "two.py");
        QSignalSpy played(&window.matchBar(), &app::MatchBar::played);
        window.matchBar().play();
        QVERIFY(played.wait(WAIT_TIMEOUT_MS));
        VERIFY_CONTAINS(find<QPlainTextEdit>(window, "Messages").toPlainText(), "one didn't build");

        writeFile("one.py", readFile("two.py").replace("'done'", "'1 move n\\ndone'"));
        QVERIFY(played.wait(WAIT_TIMEOUT_MS));
        app::Simulation& simulation = window.replayPage().simulation();
        COMPARE_SOON(simulation.status().lastStep, 1000);
        simulation.seek(1000);
        COMPARE_SOON(labelText(window, "Headline"),
                     "It was a draw at step 1,000, because both ended with as many fortresses and units");
        simulation.step();
        for (const Actor* actor : window.replayPage().replay()->start.getActors()) {
            if (actor->getColor() == Color::RED && actor->getAppearance().sprite.contains("fortress")) {
                simulation.select(actor->getLocation());
            }
        }
        VERIFY_SOON(
            labelText(window, "Selected unit").contains("Order: move n\nRefused, because a fortress can't move"));
        QCOMPARE(simulation.status().step, 1000);
    }

    void aClickOnAPairPlaysItsGame() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        writeFile("<i>late.py", "def (");
        QCOMPARE(runCli("tournament squire baron king <i>late.py --games 2 --out results").status, 0);
        app::ArenaWindow window;
        window.show();
        window.open("results/ranking.csv");
        QCOMPARE(find<QTableWidget>(window, "Ranking").item(2, 0)->text(), "squire");
        QCOMPARE(labelText(window, "Not built"), "Didn't build: <i>late. The errors are in not-built.csv.");
        auto& pairs = find<QTableWidget>(window, "Pairs");
        QCOMPARE(pairs.item(2, 1)->text(), "0–2");
        QTest::mouseClick(pairs.viewport(), Qt::LeftButton, {}, pairs.visualItemRect(pairs.item(2, 1)).center());
        QVERIFY(window.replayPage().replay() != nullptr);
        QCOMPARE(window.replayPage().replay()->summary.names[0], "squire");
        QCOMPARE(find<QComboBox>(window, "Game").count(), 2);
    }

    void runWaitsForAGameAndTheChartKeepsItsEnding() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        QCOMPARE(runCli("match squire baron --seed 1 --replay game.replay").status, 0);
        app::ArenaWindow window;
        window.show();
        const QList<QAction*> actions = window.findChild<app::RunBar*>()->actions();
        const QAction& run = **std::ranges::find(actions, "&Run", &QAction::text);
        QVERIFY(!run.isEnabled());
        window.open("game.replay");
        app::Simulation& simulation = window.replayPage().simulation();
        simulation.stop();
        simulation.seek(20);
        COMPARE_SOON(simulation.report()->overview->step, 20);
        VERIFY_SOON(run.isEnabled());
        QCOMPARE(simulation.report()->overview->samples.back()->step, 20);
        QVERIFY(simulation.status().lastStep > 20);
    }

    void thirtyNamesFitOnASmallProjector() {
        app::PlayedGames games;
        for (int student = 0; student < 30; ++student) {
            games[student + 1].names = {QString("Maria Fernandez-Oliveira %1").arg(student), "king"};
        }
        app::ResultsPage page;
        page.resize(1366, 660);
        page.show();
        page.showGames(games, {});
        for (const char* name : {"Ranking", "Pairs"}) {
            const auto& table = find<QTableWidget>(page, name);
            const QTableWidgetItem* const last = table.item(30, table.columnCount() - 1);
            VERIFY_SOON(table.viewport()->rect().contains(table.visualItemRect(last)));
        }
        const auto topOfRows = [&](const char* name) {
            return find<QTableWidget>(page, name).viewport()->mapTo(&page, QPoint()).y();
        };
        QCOMPARE(topOfRows("Ranking"), topOfRows("Pairs"));
    }

    void aNewMatchReplacesOneThatIsBeingPlayed() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        writeFile("asleep.py", hangingEntry);
        writeFile("one.py", idleEntry);
        writeFile("two.py", idleEntry);
        app::ArenaWindow window;
        QSignalSpy played(&window.matchBar(), &app::MatchBar::played);
        play(window, "asleep.py", "two.py");
        QTest::qWait(500);
        play(window, "one.py", "two.py");
        QVERIFY(played.wait(WAIT_TIMEOUT_MS));
        QCOMPARE(played.count(), 1);
        QCOMPARE(window.replayPage().replay()->summary.names[0], "one");
        QVERIFY(window.replayPage().replay()->summary.verdict.ending != app::Verdict::Ending::Forfeit);
    }

    void theWindowPlaysTheSameGameAsTheCommandLine() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        writeFile("one.py", idleEntry);
        writeFile("two.py", idleEntry);
        QCOMPARE(runCli("match one.py two.py --seed 7 --replay game.replay").status, 0);
        app::ArenaWindow window;
        window.show();
        find<QSpinBox>(window, "Seed").setValue(7);
        QSignalSpy played(&window.matchBar(), &app::MatchBar::played);
        play(window, "one.py", "two.py");
        QVERIFY(played.wait(WAIT_TIMEOUT_MS));
        QCOMPARE(app::formatReplay(*window.replayPage().replay()), app::formatReplay(app::loadReplay("game.replay")));
    }

    void aDamagedReplayIsRefusedAndTheOpenOneStays() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        QCOMPARE(runCli("match squire baron --replay game.replay").status, 0);
        writeFile("cut.replay", readFile("game.replay").chopped(20));
        app::ArenaWindow window;
        window.show();
        window.open("game.replay");
        const std::shared_ptr<const app::Replay> opened = window.replayPage().replay();
        QVERIFY(opened != nullptr);

        QString message;
        QTimer reader;
        reader.callOnTimeout([&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                message = box->text() + box->informativeText();
                box->accept();
            }
        });
        reader.start(10);
        window.open("cut.replay");
        VERIFY_CONTAINS(message, "cut short");
        QVERIFY(window.replayPage().replay() == opened);
    }

    void closingTheWindowEndsAMatchThatHangs() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        writeFile("asleep.py", hangingEntry);
        writeFile("two.py", idleEntry);
        auto window = std::make_unique<app::ArenaWindow>();
        const QSignalSpy played(&window->matchBar(), &app::MatchBar::played);
        play(*window, "asleep.py", "two.py");
        QTest::qWait(500);
        window.reset();
        QCoreApplication::processEvents();
        QCOMPARE(played.count(), 0);
    }
};

GRIDWORLD_SUITE(WindowArenaTest, QApplication)
#include "window_arena_test.moc"
