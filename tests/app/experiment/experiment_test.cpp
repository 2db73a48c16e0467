#include "app/cli/program.h"
#include "experiment/merge.h"
#include "experiment/plan_options.h"
#include "experiment/results_file.h"
#include "experiment/row_format.h"
#include "experiment/runner.h"
#include "experiment/summary.h"
#include "options/arguments.h"
#include "process/deep_stack.h"
#include "support/suite.h"

#include <gridworld/bug.h>
#include <gridworld/standard_registry.h>

#include <QBuffer>

#include <set>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/mman.h>
#endif

using namespace gridworld;
using namespace gridworld::app;
using namespace gridworld::testing;

namespace {

/// Fails in some runs, with a message that is awkward in a CSV file.
class Bomb : public Actor {
public:
    void act() override {
        if (random().chance(0.2)) {
            throw Error("=boom, \"said\"\nthe bomb");
        }
    }
};

/// A counter that the test and a sweep's worker processes all see.
std::atomic<int>& makeSharedCounter() {
#ifdef Q_OS_UNIX
    return *new (mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0))
        std::atomic<int>;
#else
    return *new std::atomic<int>;
#endif
}

std::atomic<int>& tickerActs = makeSharedCounter();

/// Lets a test see how far the runs have got.
class Ticker : public Actor {
public:
    void act() override { ++tickerActs; }
};

std::atomic<int>& actsThatFit = makeSharedCounter();

/// Runs out of memory when the test says so, whatever its world holds.
class Glutton : public Actor {
public:
    void act() override {
        if (--actsThatFit < 0) {
            throw std::bad_alloc();
        }
    }
};

class Crawler : public Bug {};

Registry testRegistry() {
    Registry registry = standardRegistry();
    registry.add<Bomb>("Bomb");
    registry.add<Glutton>("Glutton");
    registry.add<Ticker>("Ticker");
    registry.add<Crawler>("Crawler");
    return registry;
}

QByteArray merged(const QStringList& parts) {
    QByteArray text;
    Merge merge(parts);
    text += merge.header();
    merge.forEachRun([&](const QByteArray& line) { text += line; });
    return text;
}

const std::atomic<bool> never = false;
const QString bombs = "--rows 1 --cols 1 --populate Bomb=1 --steps 3 --runs 6";

/// Carries on with the file at @p path, as the command line does.
Summary complete(const Sweep& sweep, const QString& path, std::optional<Shard> shard = {}) {
    Summary summary(sweep);
    const SweepRunner runner(sweep);
    ResultsFile file(path, sweep, shard, [&](const Row& row) { summary.add(row); });
    runner.run({shard.value_or(Shard()), file.rowCount(), 3}, never, [&](const Row& row) {
        file.append(row);
        summary.add(row);
    });
    return summary;
}

}  // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

#ifdef __SANITIZE_THREAD__
public:
    /// These tests fork beside Qt Test's own thread, and ThreadSanitizer ends a child whose new thread takes over that
    /// thread's stack. A stack that is too small for a worker is never taken over.
    ExperimentTest() {
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, DEEP_STACK_BYTES / 2);
        pthread_setattr_default_np(&attributes);
        pthread_attr_destroy(&attributes);
    }
#endif

private slots:
    void init() {
        m_scratch.emplace();
    }
    void cleanup() {
        m_scratch.reset();
    }

    void rangesDoNotDrift() {
        const auto values = [&](const QString& text) {
            return Variation::parse(QString("archer.hit=" + text), m_registry).values;
        };
        QVERIFY(values("0.1:0.3:0.1") == (std::vector{0.1, 0.2, 0.3}));
        QVERIFY(values("0.3:0:-0.1") == (std::vector{0.3, 0.2, 0.1, 0.0}));
        QVERIFY(values("0:1:0.3") == (std::vector{0.0, 0.3, 0.6, 0.9}));
        QVERIFY(values("0:1:1/3") == values("0,1/3,2/3,1"));
        QVERIFY(values("5%:7%:1%") == values("0.05, 0.06, 0.07"));
        QVERIFY(values("0.5:0.5:1") == std::vector{0.5});
        const std::vector<double> fine = values("0:1:0.001");
        QCOMPARE(fine.size(), 1001);
        for (int index = 0; index <= 1000; ++index) {
            QVERIFY(fine[index] == QString("%1e-3").arg(index).toDouble());
        }
    }

    void badVariationsAreExplained_data() {
        addCommandsAndMessages({
            {"archer.hit", "NAME=a,b,c"},
            {"archer.hit=", "from 0 to 1"},
            {"archer.hit=0.1,,0.2", "from 0 to 1"},
            {"archer.hit=0.1,10%", "twice"},
            {"archer.hit=0:1", "from:to:step"},
            {"archer.hit=0:1:0", "must lead"},
            {"archer.hit=1:0:0.1", "must lead"},
            {"archer.hit=0:2:0.5", "not '2'"},
            {"archer.hit=0:1:1e-300", "10,000 values"},
            {"archer.hit=0:1:1e300", "too many digits"},
            {"order=0:1:1", "rows or shuffled"},
        });
    }
    void badVariationsAreExplained() {
        QFETCH(QString, words);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { Variation::parse(words, m_registry); }), message);
    }

    void aMeanHasStudentsInterval() {
        RunningMean mean;
        for (const double value : {2, 4, 4, 4, 5, 5, 7, 9, 10, 10}) {
            mean.add(1e9 + value);
        }
        // The standard deviation is the root of 8, and the tables give t = 2.2622 for nine degrees of freedom.
        QCOMPARE(mean.estimate().value, 1e9 + 6);
        QVERIFY(std::abs(mean.estimate().high - 1e9 - 6 - (2.2622 * std::sqrt(0.8))) < 0.001);
    }

    void theLastVariationChangesFastest() {
        const Plan plan = planOf("--vary order=rows,shuffled --vary archer.hit@red=0,0.5,1 --runs 2");
        QCOMPARE(plan.runCount(), 12);
        QStringList seen;
        for (const int run : {1, 2, 3, 7, 12}) {
            const std::vector<Setting> settings = plan.recipeOf(run, m_registry).settings;
            seen << QString("%1/%2").arg(settings.at(0).number).arg(settings.at(1).number);
        }
        QCOMPARE(seen.join(u' '), "0/0 0/0 0/0.5 1/0 1/1");
    }

    void seedsDifferAndStayShort() {
        std::set<std::uint64_t> seeds;
        for (const char* seed : {"0", "1", "18446744073709551615"}) {
            const Plan plan = planOf(QString("--runs 30000 --seed ") + seed);
            for (std::int64_t run = 1; run <= plan.runCount(); ++run) {
                seeds.insert(plan.seedOf(run));
            }
        }
        QCOMPARE(seeds.size(), 90'000);
        QVERIFY(*seeds.rbegin() < 1'000'000'000'000'000);
    }

    void theFingerprintCoversWhatDecidesTheRows() {
        const auto fingerprint = [&](const QString& words) { return Sweep(planOf(words), m_registry).fingerprint(); };
        std::set<QString> seen;
        for (const char* words :
             {"", "--seed 1", "--scenario duel", "--rows 9", "--cols 9", "--grid torus", "--populate Bug=0.1",
              "--random java", "--rules classic", "--set archer.hit=0", "--set archer.hit@red=0",
              "--vary archer.hit=0,1", "--vary archer.hit=1,0", "--runs 3", "--steps 100000", "--until-won"}) {
            QVERIFY2(seen.insert(fingerprint(words)).second, words);
        }
        QCOMPARE(fingerprint("--vary Archer.Hit=0:1:50% --seed 0"), fingerprint("--vary archer.hit=0,0.5,1"));
        const Registry standard = standardRegistry();
        QVERIFY(Sweep(Plan(), standard).fingerprint() != fingerprint(""));
    }

    void anOverrideNeedsAnActorOfItsColorButNoSide() {
        const auto refusal = [&](const QString& color) {
            return errorOf([&] { Sweep(planOf("--populate Rock=1 --vary archer.hit@" + color + "=0,1"), m_registry); });
        };
        QCOMPARE(refusal("black"), "(nothing thrown)");
        VERIFY_CONTAINS(refusal("red"), "no actor is red");
    }

    void theFileIsReadOnce() {
        writeFile("a.csv", "row,col,type\n0,0,Rock\n");
        const Sweep sweep(planOf("a.csv"), m_registry);
        QVERIFY(QFile::remove("a.csv"));
        QCOMPARE(sweep.worldOf(5).getActorCount(), 1);
    }

    void theCommandTextSurvivesAShell() {
#ifdef Q_OS_UNIX
        Plan plan = planOf(
            "--rows 5 --grid torus --populate Bug=1/3 --random java --rules classic --seed 4 --runs 2 "
            "--set archer.hit@#123456=1/7 --vary order=rows,shuffled --until-won");
        plan.world.file = "-it's a \"$file\" *\n`é`.csv";
        const QString command = sweepCommandText(plan, m_registry, "~ out;.csv");
        const QStringList words = QString(runShell("printf '%s\\1' " + command).out).chopped(1).split(u'\1');
        QCOMPARE(words, (QStringList{"gridworld-cli", "sweep"} << toArguments(plan, m_registry) << "--out"
                                                               << "~ out;.csv"));

        const Plan read = planOf(words.mid(2, words.size() - 4));
        QCOMPARE(read.world.file, "./" + plan.world.file);
        QCOMPARE(toArguments(read, m_registry), toArguments(plan, m_registry));
        QVERIFY(read.world.settings.at(0).number == 1.0 / 7);
#else
        QSKIP("This needs a POSIX shell.");
#endif
    }

    void intervalsAreWilsons() {
        // The ends are the roots of (k/n - p)^2 = z^2 p (1 - p) / n.
        const auto text = [](Estimate rate) { return QString::asprintf("%.4f %.4f", rate.low, rate.high); };
        QCOMPARE(text(Estimate::ofRate(81, 263)), "0.2553 0.3662");
        QCOMPARE(text(Estimate::ofRate(0, 20)), "0.0000 0.1611");
        QCOMPARE(text(Estimate::ofRate(1, 29)), "0.0061 0.1718");
        QCOMPARE(text(Estimate::ofRate(0, 0)), "0.0000 1.0000");
    }

    void failuresAreLeftOutAndUndecidedRunsAreLongerThanTheLimit() {
        CombinationSummary summary;
        const auto median = [&] {
            return std::pair(summary.medianLength()->steps, summary.medianLength()->isLowerBound);
        };
        summary.add({.outcome = RunOutcome::Failed});
        QVERIFY(!summary.medianLength());
        summary.add({.steps = 900, .outcome = RunOutcome::Undecided});
        QCOMPARE(median(), std::pair(900.0, true));
        summary.add({.steps = 900, .outcome = RunOutcome::Won, .winner = Color::RED, .decidedAfter = 40});
        QCOMPARE(median(), std::pair(470.0, true));
        for (const int length : {10, 10}) {
            summary.add({.steps = 900, .outcome = RunOutcome::Won, .winner = Color::RED, .decidedAfter = length});
        }
        QCOMPARE(median(), std::pair(25.0, false));
        summary.add({.outcome = RunOutcome::Drawn, .decidedAfter = 15});
        QCOMPARE(median(), std::pair(15.0, false));
        QCOMPARE(summary.winRateOf(Color::RED).value, 0.6);
        QCOMPARE(summary.winRateOf(Color::BLUE).value, 0);
    }

    void aWarsLengthDoesNotDependOnRunningPastItsEnd() {
        const QString duel = "--scenario duel --rows 8 --cols 10 --steps 2000";
        const Row stopped = Sweep(planOf(duel + " --until-won"), m_registry).perform(1, [] { return false; }).value();
        const Row full = Sweep(planOf(duel), m_registry).perform(1, [] { return false; }).value();
        QCOMPARE(full.steps, 2000);
        QCOMPARE(full.decidedAfter.value(), stopped.steps);
    }

    void aRunThatThrowsBecomesAFailedRow() {
        const Summary summary = complete(Sweep(planOf(bombs), m_registry), "runs.csv");
        const QByteArray file = readFile("runs.csv");
        QCOMPARE(file.count('\n'), 7);
        QCOMPARE(file.count(",failed,"), summary.failureCount());
        QVERIFY(summary.failureCount() > 0 && summary.failureCount() < 6);
        VERIFY_CONTAINS(file, "=boom, \"\"said\"\" the bomb\"\n");
    }

    void runningOutOfMemoryStopsTheSweepAndLeavesNoRow() {
        const Sweep sweep(planOf("--rows 1 --cols 1 --populate Glutton=1 --steps 1 --runs 6"), m_registry);
        actsThatFit = 3;
        VERIFY_CONTAINS(errorOf([&] { complete(sweep, "runs.csv"); }), "ran out of memory");
        actsThatFit = 6;
        const Summary resumed = complete(sweep, "runs.csv");
        QCOMPARE(resumed.rowCount(), 6);
        QCOMPARE(resumed.failureCount(), 0);
    }

    void aFileCutAtAnyByteIsCompleted() {
        const Sweep sweep(planOf(bombs), m_registry);
        const Summary whole = complete(sweep, "whole.csv");
        const QByteArray bytes = readFile("whole.csv");
        for (qsizetype size = 0; size <= bytes.size(); ++size) {
            writeFile("cut.csv", bytes.first(size));
            const Summary resumed = complete(sweep, "cut.csv");
            QCOMPARE(readFile("cut.csv"), bytes);
            QCOMPARE(resumed.failureCount(), whole.failureCount());
            QCOMPARE(resumed.firstFailure()->error, whole.firstFailure()->error);
        }
    }

    void aStrangeOrDamagedFileIsLeftAlone() {
        const Sweep sweep(planOf(bombs), m_registry);
        complete(sweep, "whole.csv");
        const QByteArray bytes = readFile("whole.csv");
        const QByteArrayList lines = bytes.split('\n');
        for (const QByteArray& other : QByteArrayList{
                 "my notes", "\n", lines[0] + "\nsother,1", lines[0] + '\n' + lines[2] + '\n', bytes + lines[6] + '\n',
                 QByteArray(bytes).replace("undecided", "won"), bytes + QByteArray(100'000, 'x')}) {
            writeFile("other.csv", other);
            VERIFY_CONTAINS(errorOf([&] { complete(sweep, "other.csv"); }), "left as it is");
            QCOMPARE(readFile("other.csv"), other);
        }
    }

    void longPartsWithFailedRowsMerge() {
        const Sweep sweep(planOf(bombs + " --runs 301"), m_registry);
        complete(sweep, "whole.csv");
        complete(sweep, "1.csv", Shard{1, 2});
        complete(sweep, "2.csv", Shard{2, 2});
        QCOMPARE(merged({"2.csv", "1.csv"}), readFile("whole.csv"));
    }

    void onlyTheFamiliesInTheWorldAreCounted_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("counted");
        QTest::addColumn<QString>("leftOut");
        QTest::newRow("a model") << "--scenario segregation"
                                 << "segregation.Resident"
                                 << "Lannister";
        QTest::newRow("not yet born") << "--scenario duel"
                                      << "Peasant"
                                      << "Bug";
        QTest::newRow("absent by chance") << "--rows 2 --cols 2 --populate Stark=0.0001"
                                          << "Stark"
                                          << "Fortress";
        QTest::newRow("varied") << "--rows 2 --cols 2 --vary populate.Tully=0,0.5"
                                << "Tully"
                                << "Fortress";
        QTest::newRow("made by a base class") << "--rows 2 --cols 2 --populate Crawler=1"
                                              << "Flower"
                                              << "Stark";
    }

    void onlyTheFamiliesInTheWorldAreCounted() {
        QFETCH(QString, options);
        QFETCH(QString, counted);
        QFETCH(QString, leftOut);
        const Sweep sweep(planOf(options + " --steps 1"), m_registry);
        const QStringList names = cellsOfLine(RowFormat(sweep, {}).header());
        QVERIFY2(names.contains(counted), qPrintable(names.join(u',')));
        QVERIFY2(!names.contains(leftOut), qPrintable(names.join(u',')));
    }

    void aLineThatTheFormatCouldNotHaveWrittenIsRefused() {
        const Sweep sweep(planOf("--rows 1 --cols 1 --populate Rock=1 --steps 1 --runs 1 --measure count.Rock"),
                          m_registry);
        const Row row = *sweep.perform(1, [] { return false; });
        const RowFormat part(sweep, Shard{1, 2});
        QVERIFY(part.header().endsWith(",leaders,error,shard,shards,sweep_runs,count.Rock\n"));
        const QByteArray line = part.format(row);
        QVERIFY(line.endsWith(",,1,2,1,1\n"));
        QVERIFY(part.parse(line, 1).value().actorsByType == row.actorsByType);
        QVERIFY(!part.parse(line.chopped(2) + "x\n", 1));
        QVERIFY(!part.parse(RowFormat(sweep, {}).format(row), 1));
        for (qsizetype length = 0; length < line.size() - 2; ++length) {
            QVERIFY(!part.parse(line.first(length) + '\n', 1));
        }
    }

    void partsWithMeasuresAndQuotedErrorsMerge() {
        const Sweep sweep(planOf(bombs + " --runs 30 --measure count.Bomb"), m_registry);
        complete(sweep, "whole.csv");
        complete(sweep, "1.csv", Shard{1, 2});
        complete(sweep, "2.csv", Shard{2, 2});
        QVERIFY(readFile("whole.csv").contains("the bomb\",\n"));
        QCOMPARE(merged({"2.csv", "1.csv"}), readFile("whole.csv"));
    }

    void rowsComeInOrderAndDoNotPileUp() {
        const Sweep sweep(planOf("--rows 1 --cols 1 --populate Ticker=1 --steps 1 --runs 6000"), m_registry);
        tickerActs = 0;
        std::int64_t delivered = 0;
        std::int64_t longestLead = 0;
        SweepRunner(sweep).run({.jobs = 2}, never, [&](const Row& row) {
            QCOMPARE(row.run, ++delivered);
            if (row.run == 1) {
                QVERIFY(QTest::qWaitFor([] { return tickerActs > 1000; }, TIMEOUT_MILLISECONDS));
            }
            longestLead = std::max(longestLead, tickerActs - delivered);
        });
        QCOMPARE(delivered, 6000);
        QVERIFY(longestLead < 1100);
    }

    void cancellingStopsRunsThatAreUnderWay() {
        const Sweep sweep(planOf("--rows 1 --cols 1 --populate Ticker=1 --steps 1000000000000"), m_registry);
        tickerActs = 0;
        std::atomic<bool> cancel = false;
        const SweepRunner runner(sweep);
        std::thread user([&] {
            while (tickerActs == 0) {
                std::this_thread::yield();
            }
            cancel = true;
        });
        int delivered = 0;
        runner.run({.jobs = 2}, cancel, [&](const Row& /*row*/) { ++delivered; });
        user.join();
        QCOMPARE(delivered, 0);
    }

    void aFailedDeliveryStopsTheSweep() {
        const Sweep sweep(planOf(bombs + " --runs 1000000000"), m_registry);
        QCOMPARE(
            errorOf([&] { SweepRunner(sweep).run({}, never, [](const Row& /*row*/) { throw Error("disk full"); }); }),
            "disk full");
    }

private:
    Plan planOf(const QStringList& words) const {
        OptionParser parser;
        addPlanOptions(parser);
        parser.read(QStringList{"sweep"} + words);
        return readPlan(parser, m_registry);
    }
    Plan planOf(const QString& words) const {
        return planOf(QProcess::splitCommand(words));
    }

    const Registry m_registry = testRegistry();
    std::optional<Scratch> m_scratch;
};

GRIDWORLD_SUITE(ExperimentTest, QCoreApplication)
#include "experiment_test.moc"
