// --land, --map and --ground.

#include "app/cli/program.h"
#include "support/suite.h"

#include <QImage>

#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// Saves a picture of upright stripes, each @p width pixels wide and high.
void writeStripes(const QString& path, const QList<QRgb>& colors, int width) {
    QImage picture(static_cast<int>(colors.size()), 1, QImage::Format_ARGB32);
    for (int x = 0; x < colors.size(); ++x) {
        picture.setPixel(x, 0, colors[x]);
    }
    QVERIFY(picture.scaled(picture.size() * width).save(path));
}

}  // namespace

class CliGroundTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void exportedLandGivesTheSameWarAsAMap() {
        const QString war = "run --scenario realms --seed 3 --steps 300 --actors - ";
        const QByteArray actors = runCli(war + "--land islands --water 50% --ground land.txt").out;
        QVERIFY(actors.count('\n') > 20 && readFile("land.txt").contains('='));
        QCOMPARE(runCli(war + "--map land.txt").out, actors);
    }

    void theDefaultStaysEmpiresWithNoGround() {
        QCOMPARE(runCli("run --seed 1 --save -").out.left(32), "gridworld 3\ngrid bounded 45 76\nt");
        QCOMPARE(runCli("run --rows 2 --cols 3 --ground -").out, "...\n...\n");
        VERIFY_CONTAINS(runCli("run --scenario realms --rules default --save -").out, "fortress.supply=0 default");
    }

    void aTextMapIsReadAsItIsTypedAndStretchedToTheGrid() {
        writeFile("map.txt", "\xef\xbb\xbf\r\n  .F \r\n  ~^\r\n\r\n");
        QCOMPARE(runCli("run --map map.txt --ground -").out, ".f\n~^\n");
        QCOMPARE(runCli("run --map map.txt --cols 4 --ground -").out, "..ff\n..ff\n~~^^\n~~^^\n");
        QCOMPARE(runCli("run --map map.txt --ground map.txt").status, 2);
        VERIFY_CONTAINS(runCli("run map.txt").err, "give it after --map");
    }

    void aBadTextMapIsRefusedWithItsLineAndColumn() {
        writeFile("ragged.txt", "....\n..~\n");
        writeFile("typo.txt", "....\n..x.\n");
        const Result ragged = runCli("run --map ragged.txt");
        QCOMPARE(ragged.status, 1);
        VERIFY_CONTAINS(ragged.err, "ragged.txt, line 2: the row ends at column 3");
        VERIFY_CONTAINS(runCli("run --map typo.txt").err, "typo.txt, line 2: column 3 has 'x'");
    }

    void theColoursOfAPictureBecomeGround() {
        const QList<QRgb> colors{0xff0000ff, 0xffaad3df, 0xff006400, 0xff808080,
                                 0xff90ee90, 0xffffffff, 0xff000000, 0x000000ff};
        writeStripes("small.png", colors, 1);
        QCOMPARE(runCli("run --map small.png --ground -").out, "~~f^...~\n");
        writeStripes("large.jpg", colors.first(6), 200);
        QCOMPARE(runCli("run --map large.jpg --rows 1 --ground -").out, "~~f^..\n");
        VERIFY_CONTAINS(runCli("run --map large.jpg").out, "grid: bounded, 24 by 143");
    }

    void theReadingOfAPictureIsReportedAndCanBeCorrected() {
        writeStripes("hill.png", {0xff000000, 0xff505050, 0xff505050, 0xff787878, 0xfff0f0f0}, 1);
        const Result usual = runCli("run --map hill.png --ground -");
        QCOMPARE(usual.out, "~...^\n");
        VERIFY_CONTAINS(usual.err, "hill.png is read as heights, where dark is sea, with --sea-level 20%");
        VERIFY_CONTAINS(usual.err, "the ground is 60% plain, 20% mountain and 20% water");
        QCOMPARE(runCli("run --map hill.png --sea-level 40% --mountain-level 1 --ground -").out, "~~~..\n");
        QCOMPARE(runCli("run --map hill.png --map-as inverted --ground -").out, "^...~\n");
        VERIFY_CONTAINS(runCli("sweep --map hill.png --runs 1 --steps 1 --sea-level 0.4").err, "60% water");

        writeStripes("flag.png", {0xff0000ff, 0xffff0000, 0xffffff00}, 1);
        const Result corrected =
            runCli("run --map flag.png --map-color red=Forest --map-color #eeee10=ford --ground -");
        QCOMPARE(corrected.out, "~f=\n");
        VERIFY_CONTAINS(corrected.err, "colours, with #0000ff=water, #ff0000=forest, #ffff00=ford");
    }

    void aDrawingMayHaveLettering() {
        writeFile("map.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 600 300'>"
                  "<rect width='300' height='300' fill='tan'/><text x='400' y='50'>Sea</text></svg>");
        QCOMPARE(runCli("run --map map.svg --rows 1 --ground -").out, ".~\n");
    }

    void aSmallerMapReplacesASavedWorldsGround() {
        writeFile("old.txt", "...~\n...~\n~~~~\n~~~~\n");
        writeFile("new.txt", ".f\n^.\n");
        writeFile("near.csv", "row,col,type\n0,0,Rock\n");
        writeFile("far.csv", "row,col,type\n0,2,Rock\n");
        QCOMPARE(runCli("run near.csv --map old.txt --save near.gridworld").status, 0);
        QCOMPARE(runCli("run far.csv --map old.txt --save far.gridworld").status, 0);
        QCOMPARE(runCli("run near.gridworld --map new.txt --ground -").out, ".f\n^.\n");
        QCOMPARE(runCli("run near.gridworld --land islands --rows 3 --cols 3").status, 0);
        QCOMPARE(runCli("run far.gridworld --map new.txt --ground -").out, "..ff\n..ff\n^^..\n^^..\n");
        VERIFY_CONTAINS(runCli("run far.gridworld --map new.txt").out, "actors: 1");
        VERIFY_CONTAINS(runCli("run far.gridworld --map new.txt --rows 2").err, "the Rock at (0, 2) doesn't fit");
    }

    void ctrlCEndsTheSetUp() {
        SKIP_UNLESS_UNIX();
        // The map never arrives, so only the signal can end the program.
        for (const QString command : {"run", "sweep"}) {
            const Result result = runShell("rm -f pipe; mkfifo pipe\ngridworld-cli " + command +
                                           " --map pipe &\nexec 3>pipe; kill -TERM $!; wait $!");
            VERIFY_CONTAINS(result.err, "interrupted before anything was written");
            QCOMPARE(result.status, 143);
        }
    }

    void aTextMapInAnotherEncodingIsRefused() {
        writeFile("wide.txt", QByteArray(".\0~\0", 4));
        VERIFY_CONTAINS(runCli("run --map wide.txt").err, "wide.txt, line 1: the text is not UTF-8");
        writeFile("marked.txt", "\xff\xfe" + readFile("wide.txt"));
        QCOMPARE(runCli("run --map marked.txt --ground -").out, ".~\n");
    }

    void aHugePictureIsRefusedBeforeItIsDecoded() {
        writeFile("huge.pbm", "P4\n30000 30000\n");
        VERIFY_CONTAINS(runCli("run --map huge.pbm").err, "30000 by 30000 pixels, which is past the limit");
    }

    void actorsWhoCannotStandOnTheGroundAreReported() {
        writeFile("map.txt", ".~\n");
        writeFile("two.csv", "row,col,type\n0,0,Rock\n0,1,Rock\n");
        VERIFY_CONTAINS(runCli("run two.csv --map map.txt").err, "line 3: location (0, 1) is water");
        QCOMPARE(runCli("run two.csv --save two.gridworld").status, 0);
        VERIFY_CONTAINS(runCli("run two.gridworld --map map.txt").err, "removes 1 of the actors");
    }

    void aSweepIsNotResumedOnAnotherMap() {
        const QString sweep = "sweep --map map.txt --populate Bug=50% --steps 2 --runs 2 --out runs.csv";
        writeFile("map.txt", "..~\n");
        QCOMPARE(runCli(sweep).status, 0);
        writeFile("map.txt", ".~.\n");
        QVERIFY(runCli(sweep).status != 0);
    }

    void wrongOptionsAreRefused_data() {
        addCommandsAndMessages({{"run --land ilands", "islands"},
                                {"run --sea-level 10%", "need --map"},
                                {"run --map m.png --sea-level 30", "written like 0.2 or 20%"},
                                {"run --map m.png --map-as hieghts", "heights"},
                                {"run --map m.png --map-color red=lava", "unknown kind of ground"},
                                {"run --map m.png --map-color red=water --sea-level 1%", "read as heights"},
                                {"run --water 10%", "needs --land"},
                                {"run --land valleys --mountains 90%", "from 0 to 0.5"},
                                {"run --land valleys --map map.txt", "leave one of them out"}});
    }
    void wrongOptionsAreRefused() { checkRefusal(2); }
};

GRIDWORLD_SUITE(CliGroundTest, QCoreApplication)
#include "cli_ground_test.moc"
