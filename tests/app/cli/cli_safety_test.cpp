// Tests that the command line never destroys a user's work, and warns before it does anything surprising.

#include "app/cli/program.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <csignal>
#include <optional>

using namespace gridworld::testing;

class CliSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void runningOutOfMemoryIsAMessage() {
#if !defined(Q_OS_LINUX) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("This needs a limit on memory that the program can start within.");
#endif
        for (const char* world :
             {"--populate Rock=1", "--populate Bug=0.5 --steps 3", "--populate p1.Knight=1 --grid unbounded"}) {
            const Result result =
                runShell(QString("ulimit -v 500000; gridworld-cli run --rows 4000 --cols 4000 ") + world);
            VERIFY_CONTAINS(result.err, "out of memory");
            QCOMPARE(result.status, 1);
        }
    }

    void aFileSizeLimitIsNamed() {
        SKIP_UNLESS_UNIX();
        const QString sweep = "sweep --scenario duel --steps 3 --runs 40 --out ";
        const Result result = runShell("ulimit -f 2; gridworld-cli " + sweep + "runs.csv");
        VERIFY_CONTAINS(result.err, "can't write runs.csv: File too large");
        QCOMPARE(runCli(sweep + "runs.csv").status, 0);
        QCOMPARE(readFile("runs.csv"), runCli(sweep + "-").out);
    }

    void interruptingAFilmSavesTheStepThatWasReached() {
        SKIP_UNLESS_UNIX();
        QProcess process;
        startCli(process,
                 "run --populate Actor=1 --rows 4 --cols 4 --seed 1 --until-won --steps 1000000000000 --gif run.gif "
                 "--stats s.csv --save w.gridworld");
        QVERIFY(waitForLines("s.csv", 50));
        process.terminate();
        const Result result = resultOf(process);
        QCOMPARE(result.signal, SIGTERM);
        const QString step = QRegularExpression(R"(interrupted at step ([1-9]\d*))").match(result.err).captured(1);
        VERIFY_CONTAINS(readFile("w.gridworld"), "\nstep " + step + "\n");
        QVERIFY(readFile("run.gif").startsWith("GIF89a") && readFile("run.gif").endsWith(';'));
    }

    void anIgnoredSignalStaysIgnored() {
        SKIP_UNLESS_UNIX();
        // The run can't end until the pipe is read, so the signal is sure to arrive while it is still running.
        const Result result = runShell(
            "mkfifo pipe; trap '' TERM\n"
            "gridworld-cli run --seed 1 --steps 300 --stats pipe &\n"
            "{ read -r header; kill -TERM $!; tail -n 1; } <pipe; wait $!");
        QVERIFY(result.out.startsWith("300,"));
        QCOMPARE(result.status, 0);
    }

    void aRandomSeedIsShown() {
        const Result result = runCli("run --scenario bugs --actors -");
        const QString seed = QRegularExpression(R"(the seed is (\d+))").match(result.err).captured(1);
        const Result again = runCli("run --scenario bugs --actors - --seed " + seed);
        QCOMPARE(again.out, result.out);
        QCOMPARE(again.err, "");
    }

    void aHardLinkIsTheSameFile() {
        SKIP_UNLESS_UNIX();
        const QByteArray table = "row,col,type\n0,0,Bug\n";
        writeFile("t.csv", table);
        QCOMPARE(runShell("ln t.csv link.csv").status, 0);
        VERIFY_CONTAINS(runCli("run t.csv --stats link.csv").err, "would overwrite 't.csv'");
        VERIFY_CONTAINS(runCli("run --actors t.csv --stats link.csv").err, "can't both write");
        QCOMPARE(readFile("t.csv"), table);
    }

    void anActorThatCallsExitFailsTheRun() {
        const Result result = runCli("run --plugin " FAULTY_PLUGIN
                                     " --populate Quitter=1 --rows 4 --cols 4 --seed 3 --steps 5 --save w.gridworld");
        VERIFY_CONTAINS(result.err, "step 3 with seed 3 failed");
        VERIFY_CONTAINS(result.err, "called exit()");
        QCOMPARE(result.status, 1);
        QVERIFY(!QFile::exists("w.gridworld"));
    }

    void aCrashWhileDrawingNamesTheActor() {
        SKIP_UNLESS_UNIX();
        const Result result = runCli("run --plugin " FAULTY_PLUGIN
                                     " --populate CrashesWhenDrawn=1 --rows 1 --cols 1 --seed 3 --png w.png");
        VERIFY_CONTAINS(result.err, "at (0, 0) crashed the program");
    }

    void whatActorsPrintStaysOutOfTheData() {
        const QString world = " --plugin " FAULTY_PLUGIN " --populate Chatty=1 --rows 1 --cols 2 --seed 1 --steps 2 ";
        for (const QString& command : {"run" + world + "--actors ", "sweep" + world + "--runs 1 --out "}) {
            QFile::remove("data.csv");
            QVERIFY(runCli(command + "data.csv").out.startsWith("...."));
            const Result result = runCli(command + "-");
            QCOMPARE(result.out, readFile("data.csv"));
            VERIFY_CONTAINS(result.err, "....");
        }
    }

    void anOutputDoesNotReplaceAPlugin() {
        QVERIFY(QFile::copy(FAULTY_PLUGIN, "mine"));
        VERIFY_CONTAINS(runCli("run --plugin mine --stats mine").err, "would overwrite the plug-in");
        QCOMPARE(readFile("mine"), readFile(FAULTY_PLUGIN));
    }

    void aTableIsNotReplacedByOneThatLacksItsColumns() {
        const QByteArray table = "row,col,type,Name,healthPoints,notes\n0,0,p1.Knight,Kay,50,brave\n";
        writeFile("t.csv", table);
        QCOMPARE(runCli("run t.csv --actors other.csv --properties name").status, 0);
        VERIFY_CONTAINS(runCli("run t.csv --actors t.csv --properties name").err,
                        "would lose the columns 'healthPoints' and 'notes'");
        QCOMPARE(readFile("t.csv"), table);
        QCOMPARE(runCli("run other.csv --seed 1 --actors other.csv --properties name").err, "");
    }

    void aWorldThatReplacesItsFileKeepsItsPast() {
        QCOMPARE(runCli("run --scenario duel --seed 1 --save start.gridworld").status, 0);
        QCOMPARE(runCli("run start.gridworld --steps 5 --save war.gridworld").status, 0);
        QByteArray saved = readFile("war.gridworld");
        saved.replace("\nactors ", "\npast 1\nactors ");
        writeFile("war.gridworld", saved + "start\n" + readFile("start.gridworld"));

        QCOMPARE(runCli("run war.gridworld --steps 5 --save war.gridworld").err, "");
        QVERIFY(readFile("war.gridworld").endsWith("start\n" + readFile("start.gridworld")));
        QCOMPARE(runCli("run war.gridworld --set archer.hit=1 --steps 5 --save war.gridworld").err, "");
        saved = readFile("war.gridworld");
        QVERIFY(saved.contains("\npast 2\n") && saved.contains("\nedit \"Change on the Command Line\"\n"));

        VERIFY_CONTAINS(runCli("run war.gridworld --rows 50 --save war.gridworld").err, "would lose the past");
        QCOMPARE(readFile("war.gridworld"), saved);
    }

    void surprisesGetAWarning_data() {
        addCommandsAndMessages(
            {{"run --gif w.mp4", "w.mp4 holds a .gif file"},
             {"run --png w.JPG", "w.JPG holds a .png file"},
             {"run --actors w.xlsx", "w.xlsx holds a .csv file"},
             {"sweep --runs 1 --steps 1 --out w.json", "w.json holds a .csv file"},
             {"run painted.csv", "painted.csv, line 3: the colour red is ignored, since a Stark keeps its own"}});
    }

    void surprisesGetAWarning() {
        QFETCH(QString, words);
        QFETCH(QString, message);
        writeFile("painted.csv", "row,col,type,color\n0,0,Stark,#737d88\n0,1,Stark,red\n0,2,Stark,blue\n");
        const Result result = runCli(words + " --seed 1 --rows 3 --cols 3");
        VERIFY_CONTAINS(result.err, message);
        QCOMPARE(result.err.count(u'\n'), 1);
        QCOMPARE(result.status, 0);
    }

    void aDecimalCommaGetsAHint_data() {
        addCommandsAndMessages({{"run --set archer.hit=0,5", "write 0.5"},
                                {"run --populate Bug=2,5%", "write 2.5%"},
                                {"run --time-limit 1,5", "write 1.5"},
                                {"sweep --vary archer.hit=0,5", "write decimals as 0.5"},
                                {"sweep --vary archer.hit=0:1:0,25", "write 0.25"}});
    }

    void aDecimalCommaGetsAHint() {
        checkRefusal(2);
    }

    void aWorldOpensWithAnyLineEndsOrNoLastOne() {
        const QByteArray saved = runCli("run --scenario duel --seed 1 --save -").out;
        for (const QByteArray& edited : {saved.chopped(1), QByteArray(saved).replace('\n', '\r')}) {
            writeFile("w.gridworld", edited);
            QCOMPARE(runCli("run w.gridworld --save -").out, saved);
        }
    }

private:
    std::optional<Scratch> m_scratch;
};

GRIDWORLD_SUITE(CliSafetyTest, QCoreApplication)
#include "cli_safety_test.moc"
