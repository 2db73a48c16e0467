#include "app/cli/program.h"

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
        QCOMPARE(runCli("run two.csv --rows 3 --cols 5 --png map.png").status, 0);
        const QImage map = picturesIn("map.png").at(0);
        QCOMPARE(map.size(), QSize(5 * 32, 3 * 32));
        QVERIFY(countOf(map.copy(0, 0, 32, 32), 0xffff0000) > 50);
        QVERIFY(countOf(map.copy(4 * 32, 2 * 32, 32, 32), 0xff0000ff) > 50);
        QCOMPARE(countOf(map.copy(32, 0, 4 * 32, 3 * 32), 0xffff0000), 0);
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
};

QTEST_GUILESS_MAIN(CliPicturesTest)
#include "cli_pictures_test.moc"
