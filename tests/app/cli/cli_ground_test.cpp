// --land, --map and --ground.

#include "app/cli/program.h"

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
        QCOMPARE(runCli("run --map small.png --ground -").out, "~~f^....\n");
        writeStripes("large.jpg", colors.first(6), 200);
        QCOMPARE(runCli("run --map large.jpg --rows 1 --ground -").out, "~~f^..\n");
        VERIFY_CONTAINS(runCli("run --map large.jpg").out, "grid: bounded, 24 by 143");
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
                                {"run --water 10%", "needs --land"},
                                {"run --land valleys --mountains 90%", "from 0 to 0.5"},
                                {"run --land valleys --map map.txt", "leave one of them out"}});
    }
    void wrongOptionsAreRefused() { checkRefusal(2); }
};

QTEST_GUILESS_MAIN(CliGroundTest)
#include "cli_ground_test.moc"
