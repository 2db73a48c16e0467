// A side's card, what-ifs, the full screen, and the victory card's buttons.

#include "window_driver.h"

#include <gridworld/realms/realm_rules.h>

#include <QDockWidget>
#include <QListWidget>
#include <QSlider>
#include <QTableView>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// Opens the card of the side that leads, and returns that side.
Color openLeadersCard(WindowDriver& driver) {
    find<QTableView>(driver.window(), "Standings").selectRow(0);
    const Color side = driver.window().mapView().mapStyle().pickedSide.value();
    clickButton(driver.window(), "Card…");
    return side;
}

}  // namespace

class WindowStagingTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void eachChangeOnACardIsOneEdit() {
        WindowDriver driver(scenario("duel"));
        const Color side = openLeadersCard(driver);
        find<QSlider>(driver.window(), "Strength").setValue(4);
        find<QListWidget>(driver.window(), "Allies").item(0)->setCheckState(Qt::Checked);
        QCOMPARE(driver.world().getParameters().get(realms::strength, side), 2);
        QVERIFY(driver.world().areAllied(Color::RED, Color::BLUE));

        driver.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!driver.world().areAllied(Color::RED, Color::BLUE));
        QCOMPARE(find<QListWidget>(driver.window(), "Allies").item(0)->checkState(), Qt::Unchecked);
        QCOMPARE(driver.world().getParameters().get(realms::strength, side), 2);
        driver.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(driver.world().getParameters().get(realms::strength, side), 1);
    }

    void theVictoryCardNamesAllTheAllies() {
        World world = scenario("duel");
        world.makeAlliance(Color::RED, Color::BLUE);
        WindowDriver driver(world);
        driver.runToTheEnd();
        VERIFY_CONTAINS(driver.label("Headline"), "The allies");
        VERIFY_CONTAINS(driver.victory(), driver.status().names.of(Color::RED));
        VERIFY_CONTAINS(driver.victory(), driver.status().names.of(Color::BLUE));
    }

    void aWhatIfTellsHowTheOldFutureEndedAndSwitchesToIt() {
        WindowDriver driver(scenario("duel"));
        driver.runToTheEnd();
        const app::Status first = driver.status();
        driver.press(Qt::CTRL | Qt::Key_R);
        driver.press(Qt::Key_F8);
        driver.placeRock({10, 15});
        driver.runToTheEnd();
        const app::Status second = driver.status();
        QVERIFY(second.step != first.step);
        VERIFY_CONTAINS(driver.victory(), QString("Before: " + first.names.of(first.winners.front()) + " won at step"));

        clickButton(driver.window(), "Switch to the other future");
        driver.settle();
        QCOMPARE(driver.status().lastStep, first.step);
        clickButton(driver.window(), "Switch to the other future");
        driver.settle();
        QCOMPARE(driver.status().lastStep, second.step);
    }

    void savingAsksBeforeItLeavesOutTheEditsOfTheOtherFuture() {
        WindowDriver driver(World(5, 5));
        for (int step = 0; step < 30; ++step) {
            driver.press(Qt::Key_F8);
        }
        driver.placeRock({0, 0});
        driver.press(Qt::CTRL | Qt::Key_R);
        driver.placeRock({1, 1});
        driver.expectFileDialog(m_home->filePath("war.gridworld"));
        driver.expectMessage("Only the future in view", "Cancel");
        driver.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(driver.unanswered(), 0);
        QVERIFY(!QFile::exists(m_home->filePath("war.gridworld")));
    }

    void newLuckKeepsTheSetUp() {
        World world = scenario("duel");
        world.getParameters().set(realms::strength, 2, Color::BLUE);
        WindowDriver driver(world);
        driver.placeRock({0, 0});
        driver.runToTheEnd();
        const app::Status first = driver.status();
        clickButton(driver.window(), "Same setup, new luck");
        VERIFY_SOON(driver.status().random != first.random);
        driver.press(Qt::Key_F6);
        driver.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(driver.status().random != world.getRandom());
        QVERIFY(driver.at({0, 0}).startsWith("Rock"));
        QCOMPARE(driver.world().getParameters().get(realms::strength, Color::BLUE), 2);
        QCOMPARE(driver.status().names.of(Color::RED), first.names.of(Color::RED));
    }

    void theFullScreenHidesThePanelsAndBringsThemBack() {
        WindowDriver driver(scenario("duel"));
        const auto countPanels = [&] {
            return std::ranges::count_if(driver.window().findChildren<QDockWidget*>(), &QWidget::isVisible);
        };
        const auto panels = countPanels();
        QVERIFY(panels > 0);
        driver.press(Qt::Key_F11);
        COMPARE_SOON(countPanels(), 0);
        COMPARE_SOON(driver.window().mapView().size(), driver.window().size());
        driver.press(Qt::Key_F8);
        QCOMPARE(driver.status().step, 1);
        driver.press(Qt::Key_Escape);
        COMPARE_SOON(countPanels(), panels);
    }
};

GRIDWORLD_SUITE(WindowStagingTest, WindowApplication)
#include "window_staging_test.moc"
