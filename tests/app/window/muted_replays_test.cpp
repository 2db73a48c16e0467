#include "process/muted_replays.h"

#include "history/history.h"
#include "history/replaying.h"
#include "support/testing.h"

#include <iostream>
#include <sstream>
#include <thread>

using namespace gridworld;

namespace {

/// Prints the number of each step in which it acts.
class Printer : public Actor {
public:
    void act() override { std::cout << getWorld().getStep() + 1 << ' '; }
};

// It is never destroyed, because the streams are flushed at the very end of the program.
std::stringbuf& printed = *new std::stringbuf;
QStringList logged;

QString takePrinted() {
    const QString text = QString::fromStdString(printed.str());
    printed.str({});
    return text;
}

}  // namespace

class MutedReplaysTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) {
            stream->rdbuf(&printed);
        }
        qInstallMessageHandler(
            [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text) { logged << text; });
        app::muteReplays();
    }

    void everyStreamIsMutedOnlyDuringAReplay() {
        const auto printEverywhere = [] {
            std::cout << "out" << ' ';
            std::cerr << "err\n";
            std::clog.put('!');
            qWarning("warning");
        };
        {
            const host::ScopedReplay replaying;
            printEverywhere();
        }
        QCOMPARE(takePrinted(), "");
        QVERIFY(logged.isEmpty());
        QVERIFY(std::cout.good() && std::cerr.good() && std::clog.good());
        printEverywhere();
        QCOMPARE(takePrinted(), "out err\n!");
        QCOMPARE(logged, QStringList("warning"));
    }

    void theEndOfAnInnerReplayLeavesTheOuterOneMuted() {
        const host::ScopedReplay outer;
        { const host::ScopedReplay inner; }
        std::cout << "text";
        QCOMPARE(takePrinted(), "");
    }

    void anotherThreadIsNotMuted() {
        const host::ScopedReplay replaying;
        std::thread([] { std::cout << "heard"; }).join();
        QCOMPARE(takePrinted(), "heard");
    }

    void aRewindPrintsNothingAndANewStepPrintsOnce() {
        Registry registry;
        registry.add<Printer>("Printer");
        World world(2, 2);
        world.add<Printer>({0, 0});
        host::History history(world, registry);
        for (int step = 0; step < 4; ++step) {
            history.step();
        }
        QCOMPARE(takePrinted(), "1 2 3 4 ");
        history.seek(2);
        history.seek(4);
        QCOMPARE(takePrinted(), "");
        history.step();
        QCOMPARE(takePrinted(), "5 ");
    }
};

GRIDWORLD_SUITE(MutedReplaysTest, QCoreApplication)
#include "muted_replays_test.moc"
