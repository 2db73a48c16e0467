#include "app/cli/program.h"
#include "support/suite.h"

#include <csignal>
#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

const QString runFaulty = "run --plugin \"" FAULTY_PLUGIN "\" --rows 1 --cols 1 ";
const QString sweepFaulty = "sweep --plugin \"" FAULTY_PLUGIN "\" --rows 1 --cols 1 --runs 12 --steps 5 ";
const QString runClassmates = "run --plugin \"" ALICE_PLUGIN "\" --plugin \"" BOB_PLUGIN "\" ";

}  // namespace

class CliPluginsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void anActThatThrowsReplacesNoFile() {
        for (const char* film : {"", " --gif run.gif"}) {
            writeFile("old", "precious");
            const Result result =
                runCli(runFaulty + "--populate ThrowsInThirdAct=1 --seed 8 --until-won --save old" + film);
            VERIFY_CONTAINS(result.err, "step 3 with seed 8 failed");
            QCOMPARE(result.status, 1);
            QCOMPARE(readFile("old"), "precious");
            QCOMPARE(QDir().entryList(QDir::Files), QStringList{"old"});
        }
    }

    void aFailingPhaseOrMeasureIsNamed() {
        SKIP_UNLESS_UNIX();
        for (const QString name : {"crash", "hang", "throw"}) {
            const QString options = "--time-limit 1 --scenario " + name;
            VERIFY_CONTAINS(runCli(runFaulty + options + " --seed 8 --steps 5").err,
                            "step 3 with seed 8 failed: the phase " + name);
            VERIFY_CONTAINS(runCli(runFaulty + options + " --seed 8 --measures -").err,
                            "step 0 with seed 8 failed: the measure " + name);
            for (const QString& failing : {"phase " + name, "measure " + name}) {
                const QString length = failing.startsWith(u'p') ? " --steps 5" : " --steps 1 --measure " + name;
                const Result result = runCli(sweepFaulty + options + length + " --runs 2 --jobs 2 --out -");
                QCOMPARE(result.out.count(",failed,"), 2);
                VERIFY_CONTAINS(result.out, "the " + failing);
                QCOMPARE(result.status, 1);
            }
        }
    }

    void anActorThatFailsToArriveIsNoBadUsage() {
        for (const auto& [type, cause] : {std::pair("Unmakeable", "no parts"), std::pair("Unplaceable", "not here")}) {
            const Result result = runCli(runFaulty + "--populate " + type + "=1");
            VERIFY_CONTAINS(result.err, cause);
            QCOMPARE(result.status, 1);
        }
    }

    void aPluginLoadsWithoutAUsableTemporaryFolder() {
#ifdef Q_OS_LINUX
        const QString run = " gridworld-cli " + runFaulty + "--populate ThrowsInThirdAct=1";
        // Many systems mount /dev/shm with noexec.
        for (const char* folder : {"$PWD/missing", "/dev/shm"}) {
            const Result result = runShell(QString(R"(XDG_CACHE_HOME="$PWD/cache" TMPDIR="%1")").arg(folder) + run);
            QCOMPARE(result.err, "");
            QCOMPARE(result.status, 0);
            QVERIFY(QDir("cache").isEmpty());
        }
        writeFile("file", "");
        VERIFY_CONTAINS(runShell(R"(XDG_CACHE_HOME="$PWD/file" TMPDIR="$PWD/file")" + run).err, "set TMPDIR");
#else
        QSKIP("This needs Linux.");
#endif
    }

    void classesOfTheSameNameRunTheirOwnCode() {
        SKIP_UNLESS_UNIX();
        writeFile("class.csv", "row,col,type\n0,0,Alice\n0,1,Bob\n0,2,Bob\n");
        const Result result =
            runCli(runClassmates + "class.csv --steps 2 --save w.gridworld --actors - --properties kin");
        QCOMPARE(
            result.out,
            "row,col,type,color,direction,kin\n0,0,Alice,#0000ff,0,11\n0,1,Bob,#0000ff,0,22\n0,2,Bob,#0000ff,0,22\n");
        VERIFY_CONTAINS(readFile("w.gridworld"), "Alice:1 Bob:90 Bob:90");
    }

    /// The limit makes Linux give a thread as little stack as macOS does.
    void aRunHasADeepStack() {
        SKIP_UNLESS_UNIX();
        const Result result = runShell("ulimit -s 512; gridworld-cli " + sweepFaulty + "--populate Deep=1");
        QVERIFY2(result.status == 0 && !result.err.contains("crashed"), qPrintable(result.err));
    }

    void aRunThatCrashesOrHangsIsOneFailedRow_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("error");
        QTest::newRow("crash") << "--populate Crasher=1"
                               << "FailsInSomeRuns at (0, 0) crashed the run.";
        QTest::newRow("exit") << "--populate Quitter=1"
                              << "FailsInSomeRuns at (0, 0) called exit()";
        QTest::newRow("hang") << "--populate Hanger=1 --time-limit 1"
                              << "FailsInSomeRuns at (0, 0) was still running";
    }

    void aRunThatCrashesOrHangsIsOneFailedRow() {
        SKIP_UNLESS_UNIX();
        QFETCH(QString, options);
        QFETCH(QString, error);
        QCOMPARE(runCli(sweepFaulty + options + " --jobs 5 --out runs.csv").status, 1);
        const QStringList rows = QString(readFile("runs.csv")).trimmed().split(u'\n').mid(1);
        const QStringList failed = rows.filter(",2,failed,");
        QVERIFY(!failed.isEmpty() && failed.size() < 12);
        QCOMPARE(rows.filter(",5,undecided,").size(), 12 - failed.size());
        for (const QString& row : failed) {
            VERIFY_CONTAINS(row, "step 3 with seed " + row.section(u',', 2, 2) + " failed: " + error);
        }

        const QByteArray whole = readFile("runs.csv");
        writeFile("runs.csv", whole.first(whole.size() / 2));
        QCOMPARE(runCli(sweepFaulty + options + " --jobs 1 --out runs.csv").status, 1);
        QCOMPARE(readFile("runs.csv"), whole);
    }

    void aCrashWhileTheWorldIsMadeIsAFailedRowToo() {
        SKIP_UNLESS_UNIX();
        const Result result = runCli(sweepFaulty + "--populate EarlyCrasher=1 --out -");
        QCOMPARE(result.out.count(",0,failed,"), 12);
        VERIFY_CONTAINS(result.out, "FailsWhenAdded at (0, 0) crashed the run.");
    }

    void aCrashNamesTheStepAndTheSeed() {
        SKIP_UNLESS_UNIX();
        const Result result = runCli(runFaulty + "--cols 40 --populate Crasher=1 --seed 8 --steps 5");
        VERIFY_CONTAINS(result.err, "step 3 with seed 8 failed: FailsInSomeRuns at (0, ");
        QVERIFY(result.status != 0);
    }

    void theTimeLimitEndsARunAndReplacesNoFile() {
        for (const auto& [type, failure] :
             {std::pair("Hanger", "step 3 with seed 8 failed: FailsInSomeRuns at (0, "),
              std::pair("EarlyHanger", "step 0 with seed 8 failed: FailsWhenAdded at (0, 0)")}) {
            writeFile("old", "precious");
            const Result result =
                runCli(runFaulty + "--cols 40 --seed 8 --steps 5 --time-limit 2 --save old --populate " + type + "=1");
            VERIFY_CONTAINS(result.err, failure);
            VERIFY_CONTAINS(result.err, "time limit of 2 s");
            QCOMPARE(result.status, 1);
            QCOMPARE(readFile("old"), "precious");
        }
        QCOMPARE(runCli("run --scenario duel --steps 5 --time-limit 1000").status, 0);
    }

    void terminationEndsAnEndlessAct() {
        SKIP_UNLESS_UNIX();
        for (const QString& command : {runFaulty, sweepFaulty}) {
            QProcess process;
            process.setStandardErrorFile("log");
            startCli(process, command + "--cols 40 --populate Hanger=1 --seed 8 --steps 5");
            QVERIFY(waitForLines("log", 1));
            process.terminate();
            QCOMPARE(resultOf(process).signal, SIGTERM);
        }
    }

    void aFilmRunsTheWorldOnce() {
        for (const char* grid : {"bounded", "unbounded"}) {
            QCOMPARE(runCli(runFaulty + "--populate Chatty=1 --until-won --steps 7 --gif run.gif --grid " + grid).out,
                     ".......");
        }
    }

private:
    std::optional<Scratch> m_scratch;
};

GRIDWORLD_SUITE(CliPluginsTest, QCoreApplication)
#include "cli_plugins_test.moc"
