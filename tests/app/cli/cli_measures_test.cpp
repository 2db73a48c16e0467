// Measures on the command line, and sweeps over sizes and densities.

#include "app/cli/program.h"
#include "support/suite.h"

#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

class CliMeasuresTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void measuresAreWrittenForEveryStep() {
        writeFile("pair.csv", "row,col,type\n0,0,life.Cell\n0,1,life.Cell\n");
        QCOMPARE(runCli("run pair.csv --steps 1 --measures -").out,
                 "step,measure,value\n0,life.alive,2\n0,count.life.Cell,2\n1,life.alive,0\n1,count.life.Cell,0\n");
        VERIFY_CONTAINS(runCli("run --populate pasture.Wolf=1% --measures -").out, "\n0,pasture.sheepEnergy,\n");
    }

    void aBadPathForOneTableLeavesTheOtherAlone() {
        writeFile("old.csv", "precious");
        QCOMPARE(runCli("run --stats old.csv --measures missing/new.csv").status, 1);
        QCOMPARE(readFile("old.csv"), "precious");
    }

    void untilWonStopsWhenTheWorldFinishes() {
        const QString fire = "run --scenario fire --seed 1 --rows 3 --cols 7 --set fire.density=1 --until-won";
        VERIFY_CONTAINS(runCli(fire).out,
                        "step: 7\nactors: 0\noutcome: finished: The fire has gone out\nmeasures:\n  fire.burned  1\n");
        VERIFY_CONTAINS(runCli(fire + " --chronicle -").out, "\n7,finished,,,,,The fire has gone out\n");
    }

    void newRulesGiveAFinishedWorldMoreToDo() {
        QCOMPARE(runCli("run --scenario segregation --seed 1 --set segregation.wanted=0 --until-won --save t.gridworld")
                     .status,
                 0);
        VERIFY_CONTAINS(runCli("run t.gridworld --until-won").out, "step: 1\n");
        VERIFY_CONTAINS(runCli("run t.gridworld --set segregation.wanted=8 --until-won --steps 5").out, "step: 6\n");
    }

    void optionsThatCanChangeNothingGetAWarning() {
        QCOMPARE(runCli("run --scenario fire --rows 5 --cols 5 --seed 1 --set fire.density=1 --save f.gridworld").err,
                 "");
        VERIFY_CONTAINS(runCli("run f.gridworld --set fire.density=0.1").err, "fire.density has no effect here");
        const QString warnings = runCli("sweep f.gridworld --vary fire.density=0,1 --steps 1 --measure life.alive").err;
        VERIFY_CONTAINS(warnings, "fire.density has no effect here");
        VERIFY_CONTAINS(warnings, "life.alive is the measure of a model");
    }

    void aSweepVariesSizesAndDensitiesAndGivesMeans() {
        const Result result = runCli(
            "sweep --vary rows=2,3 --vary cols=5 --vary populate.rock=0,1 --runs 2 --measure count.rock --out "
            "runs.csv");
        QCOMPARE(result.status, 0);
        const QByteArrayList lines = readFile("runs.csv").split('\n');
        QVERIFY(lines[0].startsWith("fingerprint,run,rows,cols,populate.Rock,seed,") &&
                lines[0].endsWith(",count.Rock"));
        QVERIFY(lines[1].endsWith(",0") && lines[3].endsWith(",10") && lines[8].endsWith(",15"));
        VERIFY_CONTAINS(result.out,
                        "rows=3 cols=5 populate.Rock=1: 2 runs\n  count.Rock  mean 15  (95% interval 15 to 15)\n");
        QVERIFY(!result.out.contains("war") && !result.out.contains("undecided"));
    }

    void aFileIsResizedForEachRun() {
        QCOMPARE(runCli("run --scenario fire --rows 2 --cols 4 --save fire.gridworld").status, 0);
        VERIFY_CONTAINS(runCli("sweep fire.gridworld --vary rows=2,6 --populate Rock=1 --runs 1").out,
                        "rows=6: 1 run\n  actors  mean 24");
    }

    void measuresSurviveJobsShardsAndResuming() {
        const QString sweep =
            "sweep --scenario pasture --rows 9 --cols 9 --runs 9 --steps 60 --measure pasture.sheepEnergy --measure "
            "pasture.eaten ";
        const Result whole = runCli(sweep + "--jobs 1 --out whole.csv");
        runCli(sweep + "--shard 1/2 --out a.csv");
        runCli(sweep + "--shard 2/2 --jobs 2 --out b.csv");
        QCOMPARE(runCli("merge a.csv b.csv --out -").out, readFile("whole.csv"));
        writeFile("cut.csv", readFile("whole.csv").chopped(300));
        QCOMPARE(runCli(sweep + "--out cut.csv").out, whole.out);
        QCOMPARE(readFile("cut.csv"), readFile("whole.csv"));
    }

    void mistakesAreRefusedBeforeAnyRun_data() {
        addCommandsAndMessages(
            {{"sweep --measure fire.burnt --out x.csv", "did you mean fire.burned"},
             {"sweep --measure count.Bugg --out x.csv", "did you mean Bug"},
             {"sweep --measure life.alive --measure LIFE.ALIVE", "life.alive is measured twice"},
             {"sweep --vary rows=0,5", "rows must be a whole number from 1"},
             {"sweep --vary rows=5,9000000 --out x.csv", "limit of 67,108,864 cells"},
             {"sweep --vary populate.Bug=0,0.9 --populate Rock=0.2 --out x.csv", "the chances add up to 1.1"}});
    }
    void mistakesAreRefusedBeforeAnyRun() { checkRefusal(2); }
};

GRIDWORLD_SUITE(CliMeasuresTest, QCoreApplication)
#include "cli_measures_test.moc"
