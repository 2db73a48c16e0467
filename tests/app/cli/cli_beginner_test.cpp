// What the command line does with rand(), static variables, members that are no properties, and a double delete.

#include "app/cli/program.h"
#include "support/suite.h"

#include <csignal>
#include <optional>

using namespace gridworld::testing;

namespace {

const QString plugin = " --plugin \"" BEGINNER_PLUGIN "\" ";

/// The rest of each row of a sweep, after its run and its seed.
QStringList resultsIn(const QByteArray& table) {
    QStringList results;
    for (const QString& row : QString(table).trimmed().split(u'\n').mid(1)) {
        results << row.section(u',', 3);
    }
    return results;
}

}  // namespace

class CliBeginnerTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
#ifndef Q_OS_LINUX
        QSKIP("This needs fork(), and a linker that can redirect rand().");
#endif
        m_scratch.emplace();
    }
    void cleanup() {
        m_scratch.reset();
    }

    void randFollowsTheSeedThroughASave() {
        const QString start = "run" + plugin + "--scenario casino --seed 4 ";
        const Result whole = runCli(start + "--steps 30 --save -");
        QCOMPARE(whole.err, "");
        QCOMPARE(runCli(start + "--steps 12 --measures measures.csv --save half.gridworld").err, "");
        QCOMPARE(runCli("run half.gridworld --steps 18 --save -" + plugin).out, whole.out);

        const auto actorsFrom = [](const QString& seed) {
            return runCli("run" + plugin + "--scenario casino --actors - --seed " + seed).out;
        };
        QVERIFY(actorsFrom("4") != actorsFrom("5"));
    }

    void aSweepNoticesAStaticThatOnlyTheFirstSetUpChanges() {
        const Result result = runCli("sweep" + plugin + "--scenario first-come --runs 2 --steps 1");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "the scenario's set-up");
    }

    void aSweepWithRandHasIndependentRunsForAnyJobs() {
        const QString sweep =
            "sweep" + plugin + "--scenario casino --runs 8 --steps 20 --measure guess --out - --jobs ";
        const Result one = runCli(sweep + "1");
        QCOMPARE(one.status, 0);
        QCOMPARE(runCli(sweep + "3").out, one.out);
        QStringList results = resultsIn(one.out);
        results.removeDuplicates();
        QCOMPARE(results.size(), 8);
    }

    void aSweepRefusesCodeWhoseRunsDoNotFollowFromTheSeed() {
        for (const QString type : {"Tallier", "Twister", "Opener"}) {
            const Result result = runCli("sweep" + plugin + "--populate Dice=5% --populate " + type +
                                         "=1% --runs 4 --steps 5 --out runs.csv");
            VERIFY_CONTAINS(result.err, "The code of " + type + " depends on something outside its world");
            QCOMPARE(result.status, 1);
            QVERIFY(!QFile::exists("runs.csv"));
        }
    }

    void noRunOfASweepSeesTheStaticsOfAnother() {
        const Result result = runCli("sweep" + plugin +
                                     "--rows 1 --cols 1 --populate Tidy=1 --runs 3 --steps 2 "
                                     "--jobs 1 --out runs.csv");
        QVERIFY2(result.out.startsWith("1\n2\n1\n2\n1\n2\n"), result.out);
    }

    void savingNamesTheClassWhoseStateIsLost_data() {
        addCommandsAndMessages({{"Tallier", "The code of Tallier depends on something outside its world"},
                                {"Opener", "The code of Opener depends on something outside its world"},
                                {"Sleeper", "A member of Sleeper is no property"},
                                {"Homebody", "A member of Homebody is no property"}});
    }

    void savingNamesTheClassWhoseStateIsLost() {
        QFETCH(QString, words);
        QFETCH(QString, message);
        writeFile("start.csv", "row,col,type\n0,0,Dice\n4,4," + words.toUtf8() + "\n8,8,Dice\n");
        const Result result = runCli("run start.csv --rows 9 --cols 9 --seed 1 --steps 9 --save w.gridworld" + plugin);
        VERIFY_CONTAINS(result.err, message);
        VERIFY_CONTAINS(result.err, "Q_PROPERTY");
        QCOMPARE(result.status, 0);
        QVERIFY(QFile::exists("w.gridworld"));
    }

    void theCheckLeavesHarmlessCodeAndItsOutputAlone() {
        writeFile("start.csv", "row,col,type\n0,0,Tidy\n");
        const Result result =
            runShell("TIDY_LOG=log gridworld-cli run start.csv --seed 1 --steps 3 --save w.gridworld" + plugin);
        QCOMPARE(result.err, "");
        QCOMPARE(result.out, "1\n2\n3\n");
        QCOMPARE(readFile("log"), "acted\nacted\nacted\n");
    }

    void aDoubleDeleteNamesTheActor() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer reports it first.");
#endif
        for (const QString type : {"Deleter", "Sharer"}) {
            const Result result =
                runCli("run" + plugin + "--rows 1 --cols 1 --seed 1 --steps 800 --populate " + type + "=1");
            VERIFY_CONTAINS(result.err, type + " at (0, 0) crashed the program");
            VERIFY_CONTAINS(result.err, "deleted twice");
            QCOMPARE(result.signal, SIGABRT);
        }
    }

private:
    std::optional<Scratch> m_scratch;
};

GRIDWORLD_SUITE(CliBeginnerTest, QCoreApplication)
#include "cli_beginner_test.moc"
