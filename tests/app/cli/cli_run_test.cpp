#include "app/cli/program.h"
#include "support/suite.h"

#include <gridworld/standard_registry.h>

#include <QRegularExpression>

#include <optional>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

using namespace gridworld;
using namespace gridworld::testing;

class CliRunTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void reproducesEveryRecording() {
        const QString folder = TEST_DATA_DIR "/conformance/";
        const QStringList cases = QString(readFile(folder + "cases.csv")).trimmed().split(u'\n').mid(1);
        QCOMPARE(cases.size(), QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size());
        for (const QString& line : cases) {
            const QStringList cells = line.split(u',');
            for (const QString& steps : cells[4].split(u' ')) {
                const Result result =
                    runCli(QString(R"(run "%1/start.csv" --rows %2 --cols %3 --rules classic --random java --seed %4 )")
                               .arg(folder + cells[0], cells[1], cells[2], cells[3]) +
                           "--actors - --steps " + steps);
                QCOMPARE(result.status, 0);
                QCOMPARE(result.out, readFile(folder + cells[0] + "/step-" + steps + ".csv"));
            }
        }
    }

    void populatesEveryTypeOnEveryKindOfGrid() {
        for (const ActorType& type : m_registry.getTypes()) {
            for (const GridKind& kind : m_registry.getGridKinds()) {
                const Result result =
                    runCli(QString("run --rows 6 --cols 7 --seed 1 --steps 10 --stats - --grid %1 --populate %2=1/3")
                               .arg(kind.name, type.getName()));
                QCOMPARE(result.err, "");
                QCOMPARE(result.status, 0);
                QVERIFY2(QString(result.out).contains(QRegularExpression("\n0,[^,]+," + type.getName() + ',')),
                         result.out);
            }
        }
    }

    void aSavedWorldCarriesOnExactly() {
        for (const Scenario& scenario : m_registry.getScenarios()) {
            const QString start = "run --seed 18446744073709551615 --grid torus --scenario " + scenario.name;
            QCOMPARE(runCli(start + " --steps 12 --save half.gridworld").status, 0);
            QCOMPARE(runCli("run half.gridworld --steps 8 --save half.gridworld").status, 0);
            QCOMPARE(readFile("half.gridworld"), runCli(start + " --steps 20 --save -").out);
        }
    }

    void theChronicleTellsTheWarAndLeavesTheRunAlone() {
        const Scratch scratch;
        const QString run = "run --seed 3 --until-won --actors -";
        QCOMPARE(runCli(run + " --chronicle war.csv").out, runCli(run).out);
        const QByteArray chronicle = readFile("war.csv");
        QVERIFY(chronicle.startsWith("step,event,side,other,row,col,text\n"));
        VERIFY_CONTAINS(chronicle, "Ilmuvek took the lead from Greledessa\n");
        QVERIFY(chronicle.endsWith(",Ilmuvek won\n"));
    }

    void aFileIsKnownByItsFirstLine() {
        const QString start = "run --scenario duel --seed 4 --steps 5 ";
        QCOMPARE(runCli(start + "--save war.txt --actors war").status, 0);
        QCOMPARE(runCli("run war.txt --save -").out, readFile("war.txt"));
        QCOMPARE(runCli("run war --actors -").out, readFile("war"));

        writeFile("titled.txt", "gridworld 1 in class\n" + readFile("war"));
        QCOMPARE(runCli("run titled.txt --actors -").out, readFile("war"));
        writeFile("newer.txt", "gridworld 99\n");
        VERIFY_CONTAINS(runCli("run newer.txt").err, "from a newer GridWorld");
    }

    void onlyTheGivenOptionsOverrideASavedWorld() {
        const QString start = "run --scenario duel --seed 5 --random java --set archer.hit=0.5 --steps 30";
        runCli(start + " --save a.gridworld");
        const QByteArray saved = readFile("a.gridworld");
        QCOMPARE(runCli("run a.gridworld --random java --rows 20 --grid bounded --save -").out, saved);
        QCOMPARE(runCli("run a.gridworld --cols 50 --grid torus --actors -").out, runCli(start + " --actors -").out);
        VERIFY_CONTAINS(runCli("run a.gridworld --cols 50").out, "seed: 5\ngrid: bounded, 20 by 50\nstep: 30\n");

        const QByteArray reseeded = runCli("run a.gridworld --seed 6 --save -").out;
        VERIFY_CONTAINS(reseeded, "java");
        VERIFY_CONTAINS(reseeded, "archer.hit");
        QVERIFY(runCli("run a.gridworld --seed 6 --steps 9").out != runCli("run a.gridworld --steps 9").out);

        const Result shrunk = runCli("run a.gridworld --cols 5");
        QCOMPARE(shrunk.status, 2);
        VERIFY_CONTAINS(shrunk.err, "doesn't fit in a bounded grid of 20 by 5");
    }

    void populateStartsEmptyUnlessAScenarioIsNamed() {
        QCOMPARE(runCli("run --rows 1 --cols 2 --populate rock=100% --actors -").out,
                 "row,col,type,color,direction\n0,0,Rock,#000000,0\n0,1,Rock,#000000,0\n");
        VERIFY_CONTAINS(runCli("run --populate Bug=0").out, "bounded, 45 by 76\nstep: 0\nactors: 0\n");
        const QByteArray filled = runCli("run --scenario duel --seed 1 --populate Rock=1").out;
        VERIFY_CONTAINS(filled, "actors: 600\n");
        VERIFY_CONTAINS(filled, "Fortress 3");
    }

    void setAppliesAfterTheRules() {
        const QString start = "run --seed 3 --steps 40 --actors - ";
        const QByteArray mixed = runCli(start + "--set fortress.horseman=0.04 --rules classic").out;
        QCOMPARE(mixed, runCli(start + "--set fortress.placement=first").out);
        QVERIFY(mixed != runCli(start + "--rules classic").out);
    }

    void anOverrideHoldsForOneSide() {
        const QString start = "run --scenario duel --seed 1 --steps 20 --stats - --set fortress.horseman=0 ";
        const Result result = runCli(start + "--set fortress.horseman@red=0.5");
        QCOMPARE(result.err, "");
        VERIFY_CONTAINS(result.out, "#ff0000,Horseman");
        QVERIFY(!result.out.contains("#0000ff,Horseman"));

        const Result idle = runCli(start + "--set fortress.horseman@green=0.5");
        QCOMPARE(idle.status, 0);
        VERIFY_CONTAINS(idle.err, "warning: no actor is green");
        QCOMPARE(runCli("run --populate Rock=1 --set archer.hit@black=1").err, "");
    }

    void theSummaryGivesASeedThatRepeatsTheRun() {
        const QByteArray summary = runCli("run --steps 5").out;
        QCOMPARE(runCli("run --steps 5 --seed " + QString(summary).section(u'\n', 0, 0).section(u' ', 1)).out, summary);
    }

    void theSummaryOfManySidesIsShort() {
        const QByteArray summary = runCli("run --seed 1 --steps 5").out;
        VERIFY_CONTAINS(summary, "more sides");
        QVERIFY(summary.count('\n') < 20);
    }

    void untilWonStopsAtVictoryOrUndecided() {
        writeFile("kill.csv", "row,col,type,color\n1,0,FootSoldier,red\n0,0,Peasant,blue\n");
        VERIFY_CONTAINS(runCli("run kill.csv --seed 1 --rows 2 --cols 1 --until-won").out,
                        "step: 1\nactors: 1\noutcome: won by Gavrirash (red)");
        VERIFY_CONTAINS(runCli("run --scenario duel --seed 1 --until-won --steps 3").out, "outcome: undecided");
        VERIFY_CONTAINS(runCli("run --rows 1 --cols 1 --populate Rock=1 --until-won").out, "step: 100000\n");
    }

    void timingCountsStepsAndActs() {
        const Result result = runCli("run --rows 2 --cols 3 --populate Rock=1 --steps 7 --timing");
        QVERIFY2(result.err.contains(QRegularExpression(R"(\Asteps=7 acts=42 seconds=\d+\.\d{6}\n\z)")),
                 qPrintable(result.err));
    }

    void propertiesAddColumns() {
        QCOMPARE(runCli("run --rows 1 --cols 1 --populate BoxBug=1 --actors - --properties sideLength,steps").out,
                 "row,col,type,color,direction,sideLength,steps\n0,0,BoxBug,#ff0000,0,3,0\n");
    }

    void typesListsWhatIsRegistered() {
        const QByteArray list = runCli("types").out;
        for (const ActorType& type : m_registry.getTypes()) {
            VERIFY_CONTAINS(list, "\n  " + type.getName() + u' ');
        }
        for (const char* part : {"also called: Fighter", "properties: sideLength", "  duel ", "random or first"}) {
            VERIFY_CONTAINS(list, part);
        }
    }

    void theExamplesInTheHelpWork() {
        VERIFY_CONTAINS(runCli("--version").out, "gridworld-cli 1.");
        VERIFY_CONTAINS(runCli("--help").out, "Examples:");
        const QStringList examples = QString(runCli("run --help").out).section("Examples:", 1).trimmed().split(u'\n');
        QVERIFY(examples.size() > 1);
        for (const QString& example : examples) {
            QCOMPARE(runCli(example.trimmed().section(u' ', 1)).status, 0);
        }
    }

    void badUsageIsRefused_data() {
        addCommandsAndMessages({
            {"", "a command is needed"},
            {"rnu", "unknown command 'rnu'"},
            {"run --stepz 3", "'--stepz' (did you mean --steps?)"},
            {"run --steps", "missing value after '--steps'"},
            {"run --steps -1", "--steps must be a whole number from 0"},
            {"run --rows 0", "--rows must be a whole number from 1"},
            {"run --rows 99999999999999999999", "67,108,864 cells"},
            {"run --rows 9000 --cols 9000", "67,108,864 cells"},
            {"run --rows 8000 --cols 8000 --populate Bug=1", "20,000,000 actors"},
            {"run --seed 18446744073709551616", "--seed must be"},
            {"run --seed=", "--seed must be"},
            {"run --grid tours", "did you mean torus?"},
            {"run --scenario dual", "did you mean duel?"},
            {"run --random c", "use default or java"},
            {"run --rules old", "use default, classic or realms"},
            {"run --populate Bugg=0.1", "did you mean Bug?"},
            {"run --populate Bug", "TYPE=CHANCE"},
            {"run --populate Bug=150%", "from 0 to 1"},
            {"run --populate Bug=0.6 --populate Rock=0.6", "add up to 1.2"},
            {"run --set archer.hti=0.1", "did you mean archer.hit?"},
            {"run --set archer.hit=nan", "from 0 to 1"},
            {"run --set archer.hit@reed=0.1", "must be a colour"},
            {"run --set order@red=rows", "whole world"},
            {"run a.csv b.csv", "only one FILE"},
            {"run a.csv --scenario duel", "from a file or from --scenario"},
            {"run --properties age", "needs --actors"},
            {"run --actors a.csv --properties helth", "did you mean health?"},
            {"run --actors a.csv --stats ./a.csv", "can't both write"},
            {"run --actors - --stats -", "can't both write"},
            {"run a.csv --stats a.csv", "would overwrite"},
            {"run --save a --save b", "give it only once"},
            {"run --actors /dev/fd/1 --stats -", "can't both write"},
            {"run --save a.CSV", "end it in .gridworld"},
            {"run --actors a.gridworld", "end it in .csv"},
            {"run --save --timing", "needs the name of a file"},
            {"types Bug", "takes no arguments"},
        });
    }
    void badUsageIsRefused() { checkRefusal(2); }

    void aBadFileIsRefusedBeforeTheRun_data() {
        addCommandsAndMessages({
            {"run none.csv", "none.csv"},
            {"run none.gridworld --stats s.csv", "none.gridworld"},
            {"run --steps 1000000000000 --save no/w.gridworld --stats s.csv", "can't write no/w.gridworld"},
            {"run --steps 1000000000000 --actors a.csv --stats no/s.csv", "can't write no/s.csv"},
            {"run --steps 1000000000000 --actors .", "can't write ."},
        });
    }
    void aBadFileIsRefusedBeforeTheRun() { checkRefusal(1); }

    void ctrlCStopsAtAStepsEndAndStillWrites() {
#ifdef Q_OS_UNIX
        const QString start = "run --scenario duel --seed 2 ";
        QProcess process;
        startCli(process, start + "--steps 1000000000000 --stats s.csv --save w.gridworld");
        QVERIFY(waitForLines("s.csv", 50));
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Result result = resultOf(process);
        QCOMPARE(result.signal, SIGINT);
        const QString step = QRegularExpression(R"(interrupted at step (\d+))").match(result.err).captured(1);
        QCOMPARE(runCli(start + "--stats t.csv --save - --steps " + step).out, readFile("w.gridworld"));
        QCOMPARE(readFile("s.csv"), readFile("t.csv"));
#else
        QSKIP("This needs POSIX signals.");
#endif
    }

    void aFailedWriteIsNoSuccess_data() {
        addCommandsAndMessages({
            {"gridworld-cli run --actors /dev/full", "/dev/full"},
            {"gridworld-cli run >/dev/full", "standard output"},
            {"gridworld-cli types >&-", "standard output"},
            {"gridworld-cli run --steps 1000000000000 --stats - | head -1", "standard output"},
            {"ulimit -f 1; gridworld-cli run --save old", "old"},
        });
    }
    void aFailedWriteIsNoSuccess() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This needs Linux.");
        }
        QFETCH(QString, words);
        QFETCH(QString, message);
        writeFile("old", "precious");
        const Result result = runShell(words);
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "can't write " + message);
        QCOMPARE(readFile("old"), "precious");
    }

    void oneFailedOutputDoesNotCostTheOthers() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This needs Linux.");
        }
        QCOMPARE(runCli("run --seed 1 --steps 3 --save /dev/full --actors a.csv").status, 1);
        QCOMPARE(readFile("a.csv"), runCli("run --seed 1 --steps 3 --actors -").out);
    }

    void aDescriptorIsAddedTo() {
        if (!QFile::exists("/dev/fd")) {
            QSKIP("This needs /dev/fd.");
        }
        const QString run = "gridworld-cli run --seed 1 --steps 3 ";
        const QByteArray stats = runShell(run + "--stats -").out;
        writeFile("log", "old\n");
        QCOMPARE(runShell(run + "--stats /dev/stderr 2>>log; " + run + "--stats /dev/fd/3 3>>log").status, 0);
        QCOMPARE(readFile("log"), "old\n" + stats + stats);
    }

    void twoPipesAreTwoFiles() {
        if (!QFile::exists("/dev/fd")) {
            QSKIP("This needs /dev/fd.");
        }
        const Result result = runShell("gridworld-cli run --seed 1 --stats >(cat >s.csv) --actors >(cat >a.csv)");
        QCOMPARE(result.err, "");
        QCOMPARE(result.status, 0);
    }

    void runningOutOfMemoryIsExplained() {
        const QString cap = "ulimit -v 300000; ";
        if (!QFile::exists("/dev/full") || runShell(cap + "gridworld-cli --version").status != 0) {
            QSKIP("This needs Linux, and a build that can start under a memory cap, which a sanitiser's can't.");
        }
        const Result result = runShell(cap + "gridworld-cli run --rows 8000 --cols 8000 --populate Bug=0.2");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "out of memory");
    }

private:
    const Registry m_registry = standardRegistry();
    std::optional<Scratch> m_scratch;
};

GRIDWORLD_SUITE(CliRunTest, QCoreApplication)
#include "cli_run_test.moc"
