#include "app/cli/program.h"
#include "support/suite.h"

#include <QImage>
#include <QImageReader>

using namespace gridworld::testing;

namespace {

std::vector<QImage> picturesIn(const QString& path) {
    std::vector<QImage> pictures;
    QImageReader reader(path);
    for (QImage picture; reader.read(&picture);) {
        pictures.push_back(picture.convertToFormat(QImage::Format_RGB32));
    }
    return pictures;
}

int countOf(const QImage& picture, QRgb color) {
    const auto* const pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    return static_cast<int>(std::count(pixels, pixels + (picture.width() * picture.height()), color));
}

}  // namespace

class CliPicturesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        qunsetenv("DISPLAY");
        qunsetenv("QT_QPA_PLATFORM");
    }

    void pngShowsEachActorInItsCellAndColor() {
        const Scratch scratch;
        writeFile("two.csv", "row,col,type,color\n0,0,Fortress,#ff0000\n2,4,Horseman,#0000ff\n");
        // The seed gives the sides names that are too long to be written on so small a map.
        QCOMPARE(runCli("run two.csv --rows 3 --cols 5 --seed 1 --png map.png").status, 0);
        const QImage map = picturesIn("map.png").at(0);
        QCOMPARE(map.size(), QSize(5 * 32, 3 * 32));
        QVERIFY(countOf(map.copy(0, 0, 32, 32), 0xffff0000) > 50);
        QVERIFY(countOf(map.copy(4 * 32, 2 * 32, 32, 32), 0xff0000ff) > 50);
        QCOMPARE(countOf(map.copy(32, 0, 4 * 32, 3 * 32), 0xffff0000), 0);
    }

    void theGifOfAWholeWarIsUnder5MBAndHasAChoiceOfSize() {
        const Scratch scratch;
        QCOMPARE(runCli("run --scenario duel --seed 1 --until-won --gif war.gif").status, 0);
        QVERIFY(readFile("war.gif").size() < 5'000'000);
        QCOMPARE(runCli("run --seed 3 --steps 1 --gif small.gif --gif-size 304").status, 0);
        QCOMPARE(picturesIn("small.gif").at(0).width(), 304);
    }

    void gifHasAPictureForEachStepOfAShortRun() {
        const Scratch scratch;
        QCOMPARE(runCli("run --scenario bugs --seed 1 --steps 5 --gif run.gif").status, 0);
        const std::vector<QImage> pictures = picturesIn("run.gif");
        QCOMPARE(pictures.size(), 6U);
        QVERIFY(pictures.front() != pictures.back());
    }

    void gifSkipsStepsOfALongRun() {
        const Scratch scratch;
        QCOMPARE(runCli("run --rows 3 --cols 3 --populate Critter=0.5 --seed 1 --steps 5000 --gif run.gif").status, 0);
        const std::size_t count = picturesIn("run.gif").size();
        QVERIFY(count > 100 && count <= 200);
    }

    void picturesLeaveTheRunAsItWas() {
        const Scratch scratch;
        const QString run = "run --scenario duel --rows 6 --cols 8 --seed 3 --until-won --steps 60 --actors -";
        const Result plain = runCli(run);
        QCOMPARE(plain.status, 0);
        QCOMPARE(runCli(run + " --gif run.gif --png map.png").out, plain.out);
        QVERIFY(picturesIn("run.gif").size() > 1);
    }

    void aFullDiskIsAFailure() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no /dev/full.");
        }
        QCOMPARE(runCli("run --scenario duel --png /dev/full").status, 1);
        QCOMPARE(runCli("run --scenario duel --gif /dev/full").status, 1);
    }

    void actorsInTheCornersOfAHugeMapShow() {
        const Scratch scratch;
        for (const int last : {1000, 3000, 4097, 5002}) {
            writeFile("t.csv", QString("row,col,type\n0,0,Bug\n0,%1,Bug\n%1,0,Bug\n%1,%1,Bug\n").arg(last).toUtf8());
            QCOMPARE(runCli("run t.csv --gif run.gif").status, 0);
            const QImage captioned = picturesIn("run.gif").at(0);
            const QImage map =
                captioned.copy(0, captioned.height() - captioned.width(), captioned.width(), captioned.width());
            const int far = map.width() - 8;
            for (const QPoint corner : {QPoint(0, 0), QPoint(far, 0), QPoint(0, far), QPoint(far, far)}) {
                const QRgb bug = map.pixel(corner + QPoint(corner.x() > 0 ? 5 : 2, corner.y() > 0 ? 5 : 2));
                QVERIFY(qRed(bug) > qGreen(bug) + 50);
            }
        }
    }

    void anUnboundedPictureIsOfItsActors() {
        const Scratch scratch;
        writeFile("t.csv", "row,col,type\n-900,500,Bug\n-898,503,Rock\n");
        QCOMPARE(runCli("run t.csv --grid unbounded --png map.png").status, 0);
        QCOMPARE(picturesIn("map.png").at(0).size(), QSize(8 * 32, 7 * 32));
    }

    void aFilmOfUnknownLengthFollowsItsActorsToTheEnd() {
        const Scratch scratch;
        writeFile("t.csv", "row,col,type,color\n0,0,Bug,blue\n");
        QCOMPARE(runCli("run t.csv --grid unbounded --rows 4 --cols 4 --until-won --steps 901 --gif run.gif").status,
                 0);
        const std::vector<QImage> pictures = picturesIn("run.gif");
        QVERIFY(pictures.size() > 100 && pictures.size() <= 200);
        // The bug's flowers fade, so only the bug and its newest flowers are still blue. They are far to the north.
        const QImage north = pictures.back().copy(0, 0, pictures.back().width(), pictures.back().height() / 4);
        QVERIFY(countOf(north, north.pixel(0, 0)) < north.width() * north.height());
    }

    void aSpriteMayHaveTextAndAnyLetterCase() {
        const Scratch scratch;
        writeFile("t.csv", "row,col,type,color\n0,0,Drawn,#ff0000\n");
        writeFile("mine.svg",
                  "<svg viewBox='0 0 64 64'><rect width='64' height='64' fill='CurrentCOLOR'/>"
                  "<text x='9' y='50' font-size='60' fill='#000000'>H</text></svg>");
        QCOMPARE(
            runCli("run t.csv --rows 1 --cols 1 --png map.png --gif run.gif --plugin \"" FAULTY_PLUGIN "\"").status, 0);
        const int red = countOf(picturesIn("map.png").at(0), 0xffff0000);
        QVERIFY(red > 500 && red < 1000);
    }

    void aSpriteThatIsMissingOrBadIsCalledSo() {
        const Scratch scratch;
        const QString run = "run --populate Drawn=1 --rows 1 --cols 1 --png map.png --plugin \"" FAULTY_PLUGIN "\"";
        VERIFY_CONTAINS(runCli(run).err, "warning: the sprite mine.svg can't be drawn: it is missing");
        writeFile("mine.svg", "a sketch");
        VERIFY_CONTAINS(runCli(run).err, "it is not a valid SVG file");
    }

    void pluginsKeepTheirOwnSpritesOfTheSameName() {
        const Scratch scratch;
        writeFile("t.csv", "row,col,type\n0,0,Alice\n0,1,Bob\n");
        runCli("run t.csv --rows 1 --cols 2 --png map.png --plugin \"" ALICE_PLUGIN "\" --plugin \"" BOB_PLUGIN "\"");
        const QImage map = picturesIn("map.png").at(0);
        QCOMPARE(map.pixel(16, 16), 0xff123456);
        QCOMPARE(map.pixel(48, 16), 0xff654321);
    }
};

GRIDWORLD_SUITE(CliPicturesTest, QCoreApplication)
#include "cli_pictures_test.moc"
