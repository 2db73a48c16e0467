// Layers, measures and finished runs in the window.

#include "core/layers.h"
#include "core/measures.h"
#include "paint/colors.h"
#include "session/edit_commands.h"
#include "support/suite.h"
#include "window/panels/measure_list.h"
#include "window_driver.h"

#include <gridworld/standard_registry.h>

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QMenu>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

double valueAt(WindowDriver& driver, Location cell) {
    return host::layersOf(driver.world()).at(0).getNumber(cell);
}

}  // namespace

class WindowModelsTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void theLegendPaintsItsLayerAndUndoTakesItBack() {
        WindowDriver driver(scenario("fire"));
        const double before = valueAt(driver, {5, 9});
        clickButton(driver.window(), "burnt");
        driver.drag({5, 5}, {5, 9});
        QCOMPARE(valueAt(driver, {5, 7}), 3);
        QCOMPARE(driver.window().simulation().report()->frame.ground.pixel(7, 5),
                 app::toRgb(driver.status().layers.at(0).getColor(3)));
        driver.press(Qt::Key_I);
        driver.window().simulation().select(Location(5, 7));
        driver.settle();
        VERIFY_CONTAINS(driver.window().simulation().report()->debugger.cellValues, "Forest: burnt");
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(valueAt(driver, {5, 9}), before);
    }

    void aLayerThatTheWorldLacksCanBePainted() {
        WindowDriver driver{World()};
        driver.trigger("Grass wait");
        find<QDoubleSpinBox>(driver.window(), "Value to paint").setValue(17);
        driver.click({2, 2});
        QCOMPARE(valueAt(driver, {2, 2}), 17);
        QCOMPARE(driver.at({2, 2}), "empty");
    }

    void anOverlayShowsOnlyWhereItHasAValue() {
        World world = scenario("ants");
        const AnyCellLayer scent = host::layersOf(world).at(1).layer();
        host::setLayerNumber(world, scent, {1, 20}, 100);
        WindowDriver driver(std::move(world));
        const auto colorAt = [&](int col) { return driver.window().simulation().report()->frame.ground.pixel(col, 1); };
        const QRgb bare = app::toRgb(Color(238, 228, 205));
        QCOMPARE(colorAt(21), bare);
        QVERIFY(colorAt(20) != bare);
        QTest::keyClick(&find<QComboBox>(driver.window(), "Overlay"), Qt::Key_Home);
        driver.settle();
        QCOMPARE(colorAt(20), bare);
    }

    void aClickOnASharedCellOffersEachActor() {
        World world(5, 5);
        const Registry registry = standardRegistry();
        for (const int direction : {Location::EAST, Location::SOUTH, Location::WEST}) {
            registry.getType("ants.Ant").place(world, {2, 2}).setDirection(direction);
        }
        WindowDriver driver(std::move(world));
        const auto report = [&] { return driver.window().simulation().report(); };
        QCOMPARE(report()->frame.crowds.at(0).count, 3);
        driver.click({2, 2});
        WindowDriver::choose("2. Ant");
        driver.settle();
        QCOMPARE(report()->debugger.inspection.value_or(app::Inspection()).direction, Location::SOUTH);

        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.status().actors, 2);
        QCOMPARE(driver.world().getGrid().getActorsAt({2, 2}).at(1)->getDirection(), Location::WEST);
    }

    void anExportedLayerCanBeImportedAndUndone() {
        WindowDriver driver(scenario("fire"));
        const QTemporaryDir folder;
        const auto chooseForestIn = [&](const QString& title) {
            for (QMenu* menu : driver.window().findChildren<QMenu*>()) {
                if (menu->title() == title) {
                    emit menu->aboutToShow();
                    driver.expectFileDialog(folder.filePath("forest.csv"));
                    menu->findChild<QMenu*>()->actions().at(0)->trigger();
                    driver.settle();
                }
            }
        };
        const double before = valueAt(driver, {5, 9});
        chooseForestIn("&Export");
        clickButton(driver.window(), "burnt");
        driver.click({5, 9});
        chooseForestIn("&Import");
        QCOMPARE(valueAt(driver, {5, 9}), before);
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(valueAt(driver, {5, 9}), 3);
    }

    void measuresAreLiveAndCanBeCharted() {
        WindowDriver driver(scenario("pasture"));
        driver.press(Qt::Key_F8);
        const auto& list = find<app::MeasureList>(driver.window(), "Measures");
        QCOMPARE(list.topLevelItemCount(), 6);
        QCOMPARE(list.topLevelItem(1)->text(0), "Wolves");
        const Registry& registry = driver.window().simulation().catalog()->registry();
        QCOMPARE(list.topLevelItem(1)->text(1).toInt(),
                 driver.world().countOfType(registry.getType("pasture.Wolf").getClass()));
        list.topLevelItem(3)->setCheckState(0, Qt::Checked);
        QCOMPARE(list.choice().measures.at(0).name, "pasture.sheepEnergy");
        list.topLevelItem(1)->setCheckState(0, Qt::Checked);
        const host::Series wolves{.type = &registry.getType("pasture.Wolf").getClass()};
        QCOMPARE(list.choice().measures.at(0).color,
                 driver.window().simulation().report()->overview->colorOfSeries(wolves));
        QVERIFY(driver.window().simulation().report()->overview->samples.front()->valueOf(
                    host::Series::ofMeasure("pasture.sheepEnergy")) == 12);
    }

    void aFinishedRunStopsAndSaysWhy() {
        WindowDriver driver(scenario("fire"));
        driver.runToTheEnd();
        VERIFY_CONTAINS(driver.victory(), "The fire has gone out");
        QVERIFY(!driver.status().running);
    }

    void aScenarioCanBeSetUpAgainWithAnotherDensity() {
        WindowDriver driver{World()};
        QVERIFY(driver.window().document().load({.scenario = "life", .rows = 6, .cols = 7, .seed = 1}));
        driver.press(Qt::Key_F8);
        app::Simulation& simulation = driver.window().simulation();
        simulation.send(app::SetRule{simulation.catalog()->registry().getParameter("life.density"), {}, 1});
        driver.press(Qt::CTRL | Qt::Key_4);
        const int before = driver.status().actors;
        clickButton(driver.window(), "Set up again");
        driver.settle();
        QCOMPARE(driver.status().step, 0);
        QCOMPARE(driver.status().actors, 42);
        driver.press(Qt::CTRL | Qt::Key_Z);
        simulation.seek(1);
        COMPARE_SOON(driver.status().step, 1);
        QCOMPARE(driver.status().actors, before);
    }

    void theExperimentAnswersWithAMean() {
        WindowDriver driver{World()};
        QVERIFY(driver.window().document().load({.scenario = "fire", .rows = 12, .cols = 12, .seed = 1}));
        driver.settle();
        driver.runToTheEnd();
        driver.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(driver.label("Question"), "How does “Burned” depend on “Trees at the start”?");
        clickButton(*driver.window().findChild<QDialog*>(), "Start");
        VERIFY_SOON(driver.label("Answer").contains(
            "ended at 100% (95% interval 100% to 100%) with “Trees at the start” at 100%"));
    }
};

GRIDWORLD_SUITE(WindowModelsTest, WindowApplication)
#include "window_models_test.moc"
