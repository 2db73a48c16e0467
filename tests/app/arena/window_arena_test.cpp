// Matches, replays and results in the window.

#include "app/cli/program.h"
#include "app/window/window_driver.h"
#include "arena/window/arena_window.h"
#include "arena/window/match_bar.h"
#include "arena/window/replay_page.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTableWidget>

using namespace gridworld;
using namespace gridworld::testing;

class WindowArenaTest : public QObject {
    Q_OBJECT

    TemporaryHome m_home;

private slots:
    void savingAnEntryPlaysAgainAndAUnitShowsItsOrder() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        writeFile("one.py", "def (");
        writeFile("two.py", "import sys\nfor line in sys.stdin:\n  if line == 'go\\n': print('done', flush=True)\n");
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
};

QTEST_MAIN(WindowArenaTest)
#include "window_arena_test.moc"
