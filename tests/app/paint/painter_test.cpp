#include "paint/camera.h"
#include "paint/colors.h"
#include "paint/frame_maker.h"
#include "paint/gif_recorder.h"
#include "support/testing.h"

#include <gridworld/bug.h>
#include <gridworld/standard_registry.h>

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>

using namespace gridworld;
using namespace gridworld::app;

namespace {

const Registry& registry() {
    static const Registry standard = standardRegistry();
    return standard;
}

void addFortress(World& world, Location cell, Color color) {
    registry().getType(u"Fortress").place(world, cell).setColor(color);
}

/// How much more red than blue a part of a picture is, on average.
int rednessOf(const QImage& picture, QRect part) {
    const QRgb mean = picture.copy(part).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
    return qRed(mean) - qBlue(mean);
}

}  // namespace

class PainterTest : public QObject {
    Q_OBJECT

private slots:
    void aViewportConvertsBothWays() {
        Viewport view;
        view.resize({400, 200});
        view.fit({-5, -10, 4, 9});
        QCOMPARE(view.cellSize(), 20.0);
        QCOMPARE(view.cellAt({1, 1}), Location(-5, -10));
        QCOMPARE(view.rectOf(Location(0, 0)), QRectF(200, 100, 20, 20));
        QCOMPARE(view.scaled(2).rectOf(Location(0, 0)), QRectF(400, 200, 40, 40));
        view.panBy({40, -20});
        QCOMPARE(view.cellAt({1, 1}), Location(-4, -12));
    }

    void zoomingKeepsWhatIsUnderThePointer() {
        Viewport view;
        view.resize({400, 200});
        view.fit({0, 0, 9, 19});
        for (const double factor : {2.0, 1000.0, 0.05}) {
            view.zoomAbout({70, 150}, factor);
            QCOMPARE(view.cellAt({70, 150}), Location(7, 3));
            QVERIFY(view.cellSize() <= Viewport::MAX_CELL_SIZE);
        }
        view.reveal({-500, 900});
        QVERIFY(view.visibleCells().contains({-500, 900}));
    }

    void fromFarOutACellIsItsActorsColour() {
        World world(100, 100);
        // With this many, they are too many to keep their sprites.
        for (int row = 0; row < 100; ++row) {
            addFortress(world, {row, 20}, Color::BLUE);
        }
        Camera camera(wholeMap(world), {200, 200}, {});
        const QImage picture = camera.paint(camera.shoot(world, registry()));
        QCOMPARE(picture.size(), QSize(200, 200));
        QCOMPARE(picture.pixel(41, 21), toRgb(Color::BLUE));
        QCOMPARE(picture.pixel(43, 21), PLAIN_GROUND);
    }

    void aFrameHoldsOnlyWhatIsInViewAndNoMorePixelsThanTheView() {
        World world(1000, 1000);
        addFortress(world, {5, 5}, Color::RED);
        addFortress(world, {900, 900}, Color::BLUE);
        const Frame near = makeFrame(world, registry(), {{0, 0, 20, 20}, 16});
        QCOMPARE(near.figures.size(), 1U);
        QCOMPARE(near.figures.front().cell, Location(5, 5));
        const Frame far = makeFrame(world, registry(), {wholeMap(world), 0.25});
        QCOMPARE(far.figures.size(), 2U);
        QCOMPARE(far.ground.size(), QSize(250, 250));
    }

    void spritesAreTintedWithTheirActorsColour() {
        World world(1, 2);
        addFortress(world, {0, 0}, Color::RED);
        addFortress(world, {0, 1}, Color::BLUE);
        Camera camera(wholeMap(world), {64, 32}, {});
        const QImage picture = camera.paint(camera.shoot(world, registry()));
        QVERIFY(rednessOf(picture, {4, 4, 24, 24}) > 60);
        QVERIFY(rednessOf(picture, {36, 4, 24, 24}) < -60);
    }

    void everyTypeLooksDifferent() {
        QList<QImage> pictures;
        for (const ActorType& type : registry().getTypes()) {
            World world(1, 1);
            type.place(world, {0, 0}).setColor(Color::RED);
            const QImage picture = pictureOf(world, registry(), {});
            QVERIFY2(!pictures.contains(picture), qPrintable(type.getName()));
            pictures.append(picture);
        }
    }

    void onlySidesWithStrongholdsTintTheLand() {
        World world(4, 40);
        registry().getType(u"Stark").place(world, {0, 39});
        const FrameRequest request{wholeMap(world), 16, 1, {.territory = true}};
        QVERIFY(makeFrame(world, registry(), request).owners.empty());
        addFortress(world, {0, 0}, Color::RED);
        QCOMPARE(makeFrame(world, registry(), request).owners, std::vector<QRgb>(160, toRgb(Color::RED)));
    }

    void aKeptPictureOfTheLandEqualsAFreshOne() {
        World world(BoundedGrid(20, 30), Random(2));
        registry().setUpScenario(u"empires", world);
        Camera kept(wholeMap(world), {300, 200}, {.territory = true});
        while (world.getStep() < 200) {
            world.step();
            if (world.getStep() % 20 == 0) {
                Camera fresh(wholeMap(world), {300, 200}, {.territory = true});
                QCOMPARE(kept.paint(kept.shoot(world, registry())), fresh.paint(fresh.shoot(world, registry())));
            }
        }
    }

    void smallCellsHaveMarksForUnitsAndIconsForStrongholds() {
        World world(20, 20);
        addFortress(world, {5, 5}, Color::RED);
        registry().getType(u"Archer").place(world, {9, 9});
        const Frame small = makeFrame(world, registry(), {wholeMap(world), 11});
        QCOMPARE(small.marks.size(), 1U);
        QCOMPARE(small.marks.front().cell, Location(9, 9));
        QCOMPARE(small.figures.size(), 1U);
        QVERIFY(small.minFigureSize > 11);
        // The same logical size on a screen with twice the pixels has room for sprites.
        QCOMPARE(makeFrame(world, registry(), {wholeMap(world), 22, 2}).figures.size(), 2U);
    }

    void territoriesAreLabelledWithTheirNames() {
        World world(20, 40);
        addFortress(world, {10, 5}, Color::RED);
        addFortress(world, {10, 35}, Color::BLUE);
        const SideNames names{.chosen = {{Color::RED, "West"}, {Color::BLUE, "East"}}};
        const Frame frame =
            makeFrame(world, registry(), {wholeMap(world), 16, 1, {.territory = true}}, {.names = &names});
        QCOMPARE(frame.labels.size(), 2U);
        for (const Label& label : frame.labels) {
            QCOMPARE(label.text, label.middle.x() < 20 ? "West" : "East");
        }
    }

    void territoryTintsTheGround() {
        World world(1, 40);
        addFortress(world, {0, 0}, Color::BLUE);
        const QImage plain = pictureOf(world, registry(), {});
        const QImage tinted = pictureOf(world, registry(), {.territory = true});
        const QRect near(72, 8, 16, 16);
        QVERIFY(rednessOf(tinted, near) < rednessOf(plain, near) - 20);
        const QRect far = near.translated(960, 0);
        QVERIFY(rednessOf(tinted, far) < rednessOf(plain, far) - 20);
    }

    void aTerrainsNameIgnoresCase() {
        World world(4, 4);
        const QImage plain = pictureOf(world, registry(), {});
        world.setTerrain(registry().getTerrains().front().name.toUpper());
        QVERIFY(pictureOf(world, registry(), {}) != plain);
    }

    void aLongGifSkipsStepsAndReadsBack() {
        if (!GifWriter::isAvailable()) {
            QSKIP("built without giflib");
        }
        World world(3, 4);
        world.add<Bug>({2, 0}, Color::BLUE);
        QBuffer bytes;
        bytes.open(QIODevice::ReadWrite);
        const host::RunTotals totals;
        GifRecorder recorder(bytes, world, totals, registry(), {.steps = 1000});
        while (world.getStep() < 1000) {
            world.step();
            recorder.record(world);
        }
        recorder.finish(world);

        bytes.seek(0);
        QImageReader reader(&bytes, "gif");
        QCOMPARE(reader.imageCount(), 168);  // Every sixth step, and the last.
        const QImage first = reader.read();
        QCOMPARE(first.size(), QSize(128, 96 + 22));  // The caption is above the map.
        QVERIFY(rednessOf(first, {8, 94, 16, 16}) < -40);
        QVERIFY(rednessOf(first, {72, 62, 16, 16}) > 0);
        QVERIFY(reader.read() != first);
    }
};

GRIDWORLD_SUITE(PainterTest, QGuiApplication)
#include "painter_test.moc"
