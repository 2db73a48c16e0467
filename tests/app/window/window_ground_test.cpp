// Ground, maps and revolts in the window.

#include "app/cli/scratch.h"
#include "paint/camera.h"
#include "support/suite.h"
#include "window/dialogs/generator_dialog.h"
#include "window/dialogs/map_import_dialog.h"
#include "window_driver.h"

#include <gridworld/empires/fortress.h>
#include <gridworld/standard_registry.h>

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSlider>

using namespace gridworld;
using namespace gridworld::testing;

class WindowGroundTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void theBrushFloodsCellsAndUndoDrainsThem() {
        WindowDriver driver{World()};
        driver.placeRock({5, 6});
        clickButton(driver.window(), "Water");
        driver.drag({5, 5}, {5, 8});
        QCOMPARE(driver.status().validCells, 96);
        QCOMPARE(driver.at({5, 6}), "empty");
        clickButton(driver.window(), "Fortress");
        driver.drag({4, 7}, {6, 7});
        QCOMPARE(driver.status().actors, 2);
        driver.press(Qt::CTRL | Qt::Key_Z);
        driver.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!driver.world().getGrid().hasGround());
        QCOMPARE(driver.at({5, 6}), "Rock #000000");
    }

    void waterLooksBlueAtEveryZoomAndHasNoOwner() {
        for (const int cells : {4, 40, 400, 1200}) {
            World world(cells, cells);
            for (int index = 0; index < cells * cells / 2; ++index) {
                world.getGrid().setGround({index / cells, index % cells}, GroundKind::WATER);
            }
            world.add<empires::Fortress>({cells - 1, 0});
            app::Camera camera(app::wholeMap(world), {400, 400}, {.territory = true});
            const QImage picture = camera.paint(camera.shoot(world, standardRegistry()));
            const QColor sea = picture.pixel(picture.width() / 2, picture.height() / 4);
            const QColor land = picture.pixel(picture.width() / 2, picture.height() * 3 / 4);
            QVERIFY(sea.blue() > sea.red() + 30 && land.red() > land.blue());
        }
    }

    void theGeneratorMakesTheLandOfItsSliders() {
        WindowDriver driver(scenario("realms"));
        driver.expect<app::GeneratorDialog>([](app::GeneratorDialog& dialog) {
            auto& land = find<QComboBox>(dialog, "Ground");
            QTest::keyClick(&land, Qt::Key_V);
            find<QSlider>(dialog, "Mountains").setValue(40);
            typeInto(dialog, "Seed", "7");
            clickButton(dialog, "Generate");
        });
        driver.trigger("GridGenerator…");
        LandGenerator expected(LandForm::Valleys);
        expected.mountains = 0.4;
        QVERIFY(driver.window().document().origin().recipe.value().land == expected);

        World valleys(BoundedGrid(45, 76), Random(7));
        expected.fill(valleys);
        const World made = driver.world();
        QCOMPARE(made.getGrid().countValidCells(), valleys.getGrid().countValidCells());
        QVERIFY(made.getGrid().countValidCells() < 45 * 76 * 2 / 3);
        for (int index = 0; index < 45 * 76; ++index) {
            const Location cell(index / 76, index % 76);
            QCOMPARE(made.getGrid().getGround(cell), valleys.getGrid().getGround(cell));
        }
    }

    void aPictureIsCorrectedImportedAndExported() {
        const Scratch scratch;
        QImage picture(4, 1, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        picture.setPixel(1, 0, 0xffff0000);
        picture.setPixel(2, 0, 0xffffffff);
        QVERIFY(picture.save("coast.png"));
        WindowDriver driver{World()};
        driver.expectFileDialog(QDir().absoluteFilePath("coast.png"));
        driver.expect<app::MapImportDialog>([](app::MapImportDialog& dialog) {
            find<QComboBox>(dialog, "#ff0000").setCurrentText("Forest");
            clickButton(dialog, "Import");
        });

        driver.trigger("Map or Picture…");
        QCOMPARE(driver.world().getSides().size(), 2);
        QCOMPARE(readFile(driver.window().document().origin().recipe.value().mapFile), "~f.~\n");
        driver.expectFileDialog(QDir().absoluteFilePath("coast.txt"));
        driver.trigger("Ground as a Text Map…");
        QCOMPARE(readFile("coast.txt"), "~f.~\n");
    }

    void theSeaLevelSliderFloodsAPictureOfHeights() {
        const Scratch scratch;
        writeFile("hill.pgm", "P2 5 1 255 0 80 80 120 240\n");
        WindowDriver driver{World()};
        driver.expectFileDialog(QDir().absoluteFilePath("hill.pgm"));
        driver.expect<app::MapImportDialog>([](app::MapImportDialog& dialog) {
            VERIFY_CONTAINS(labelText(dialog, "Summary"), "20% water");
            find<QSlider>(dialog, "Sea level").setValue(40);
            QTRY_VERIFY(labelText(dialog, "Summary").contains("60% water"));
            clickButton(dialog, "Import");
        });
        driver.trigger("Map or Picture…");
        QCOMPARE(readFile(driver.window().document().origin().recipe.value().mapFile), "~~~.^\n");
    }

    void aCopiedCommandFindsItsMapFromAnyFolder() {
        const Scratch scratch;
        writeFile("map.txt", "....\n");
        const auto map =
            std::make_shared<const app::ImportedMap>(app::ImportedMap::read("map.txt", standardRegistry()));
        WindowDriver driver{World()};
        QVERIFY(driver.window().document().load({.scenario = "realms", .seed = 1, .mapFile = "map.txt", .map = map}));
        driver.settle();
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "--map " + QDir().absoluteFilePath("map.txt"));
    }

    void theWatcherStartsARevoltAndTakesItBack() {
        World world;
        for (const int col : {1, 4, 8}) {
            world.add<empires::Fortress>({2, col});
        }
        WindowDriver driver(world);
        driver.click({2, 4}, Qt::RightButton);
        WindowDriver::choose("Card of");
        clickButton(driver.window(), "Start a revolt");
        QCOMPARE(driver.world().getSides().size(), 2);
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.world().getSides().size(), 1);
    }
};

GRIDWORLD_SUITE(WindowGroundTest, WindowApplication)
#include "window_ground_test.moc"
