// The parts of the window that tell who is ahead and why, and the dialogs that set up a world or an experiment.

#include "app/cli/scratch.h"
#include "support/suite.h"
#include "window/dialogs/generator_dialog.h"
#include "window/dialogs/scenario_gallery.h"
#include "window/map/minimap.h"
#include "window/panels/compass.h"
#include "window/panels/rule_row.h"
#include "window_driver.h"

#include <gridworld/bug.h>

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTableView>
#include <QTextBrowser>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

const Registry& registryOf(WindowDriver& driver) {
    return driver.window().simulation().catalog()->registry();
}

void openScenario(WindowDriver& driver, const QString& name) {
    QVERIFY(driver.window().document().load({.scenario = name, .seed = 1}));
    driver.settle();
}

QStringList shownColumns(const QTableView& table) {
    QStringList titles;
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        if (!table.isColumnHidden(column)) {
            titles << table.model()->headerData(column, Qt::Horizontal).toString();
        }
    }
    return titles;
}

}  // namespace

class WindowStoryTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void onlyTheFirstLaunchSaysWhatToDo() {
        {
            WindowDriver first(scenario("duel"));
            VERIFY_CONTAINS(first.label("Headline"), "Press Run");
            first.press(Qt::Key_F8);
        }
        WindowDriver second(scenario("duel"));
        VERIFY_CONTAINS(second.label("Headline"), "neck and neck");
    }

    void theVictoryCardReplaysAndStartsANewWar() {
        WindowDriver driver{World()};
        openScenario(driver, "duel");
        QVERIFY(!find<QAbstractButton>(driver.window(), "Stop").isEnabled());
        driver.runToTheEnd();
        const app::Status end = driver.status();
        VERIFY_CONTAINS(driver.victory(), end.names.of(end.winners.front()) + " has won");
        VERIFY_CONTAINS(driver.victory(), "turning point");
        clickButton(driver.window(), "Replay");
        driver.settle();
        VERIFY_SOON(!driver.status().running && !driver.victory().isEmpty());
        QCOMPARE(driver.status().random, end.random);
        clickButton(driver.window(), "New war");
        VERIFY_SOON(driver.status().random.getSeed() != 1 && driver.status().step > 0);
    }

    void theStandingsHaveTheColumnsThatSuitTheWorld() {
        WindowDriver driver(scenario("duel"));
        const auto& table = find<QTableView>(driver.window(), "Standings");
        QCOMPARE(shownColumns(table).join(u' '), "Side Land Trend Kills Losses");
        openScenario(driver, "westeros");
        QCOMPARE(shownColumns(table).join(u' '), "Side Alive Births Kills Slain Old age");
        openScenario(driver, "bugs");
        QCOMPARE(shownColumns(table).join(u' '), "Type Count Trend");
        QVERIFY(table.model()->rowCount() > 2);
    }

    void aSideIsRenamedAndFound() {
        WindowDriver driver(scenario("empires", 200, 200));
        auto& table = find<QTableView>(driver.window(), "Standings");
        table.selectRow(0);
        const Color side = driver.window().mapView().mapStyle().pickedSide.value();
        clickButton(driver.window(), "Card…");
        QTest::keyClick(&typeInto(driver.window(), "Name of the side", "<b>Varn</b>"), Qt::Key_Return);
        COMPARE_SOON(table.model()->index(0, 0).data().toString(), "<b>Varn</b>");
        QVERIFY(driver.window().isWindowModified());

        const auto* const minimap = driver.window().findChild<app::Minimap*>();
        QVERIFY(!minimap->isVisible());
        clickButton(driver.window(), "Go to");
        VERIFY_SOON(minimap->isVisible());
        const app::MapView& map = driver.window().mapView();
        VERIFY_CONTAINS(driver.at(map.viewport().cellAt(QRectF(map.rect()).center())), side.toString());
    }

    void draggingPlacesStrokesLinesAndRectangles() {
        WindowDriver driver(World(10, 12));
        clickButton(driver.window(), "Rock");
        driver.drag({0, 0}, {0, 4});
        QCOMPARE(driver.status().actors, 5);
        driver.press(Qt::Key_L);
        driver.drag({1, 0}, {1, 9});
        QCOMPARE(driver.status().actors, 15);
        driver.press(Qt::Key_R);
        driver.drag({3, 3}, {6, 7});
        QCOMPARE(driver.status().actors, 29);
        driver.press(Qt::CTRL | Qt::Key_A);
        driver.trigger("Copy");
        driver.window().mapView().setCursorCell(Location(8, 0));
        driver.trigger("Paste");
        VERIFY_SOON(driver.notice().contains("14"));
    }

    void theInspectorKeepsItsActorThroughTimeAndTellsItsEnd() {
        WindowDriver driver(World(10, 12));
        driver.window().setHooks({.onKeyPressed = [&](World& world, const QString& /*key*/) {
            registryOf(driver).getType(u"Fortress").place(world, {2, 5}).setColor(Color::BLUE);
            registryOf(driver).getType(u"FootSoldier").place(world, {3, 5}).setColor(Color::RED);
        }});
        driver.press(Qt::Key_Q);
        driver.click({2, 5});
        QCOMPARE(driver.label("Actor"), "Fortress of " + driver.status().names.of(Color::BLUE));
        for (int step = 0; step < 4; ++step) {
            driver.press(Qt::Key_F8);
        }
        VERIFY_CONTAINS(driver.label("Fate"),
                        "Slain by a foot soldier of " + driver.status().names.of(Color::RED) + " at step");
        clickButton(driver.window(), "Reset");
        QCOMPARE(driver.label("Fate"), "");
        QCOMPARE(find<QLineEdit>(driver.window(), "location").text(), "(2, 5)");
    }

    void theInspectorsCompassAndButtonsWork() {
        World world(10, 12);
        world.add<Bug>({5, 5});
        WindowDriver driver(std::move(world));
        driver.click({5, 5});
        auto& compass = find<app::Compass>(driver.window(), "Compass");
        QTest::mouseClick(&compass, Qt::LeftButton, {}, {2, compass.height() / 2});
        clickButton(driver.window(), "move()");
        QCOMPARE(driver.at({5, 4}), "Bug #ff0000");
    }

    void aRuleChangedInMidRunCanBeAppliedFromTheStart() {
        WindowDriver driver(scenario("duel"));
        driver.press(Qt::Key_F8);
        driver.press(Qt::CTRL | Qt::Key_4);
        QCOMPARE(find<QLineEdit>(driver.window(), "Peasant builds a fortress").text(), "1 in 30");
        QTest::keyClick(&find<QSlider>(driver.window(), "Slider for Peasant builds a fortress"), Qt::Key_Right);
        driver.settle();
        VERIFY_CONTAINS(find<QSlider>(driver.window(), "Timeline").accessibleDescription(), "Edit at step 1");
        clickButton(driver.window(), "Apply from the start");
        QCOMPARE(driver.world().getStep(), 0);
        QCOMPARE(find<QLineEdit>(driver.window(), "Peasant builds a fortress").text(), "4%");
    }

    void theFilterFindsFoldedRulesAndAnErrorEndsWithItsWorld() {
        WindowDriver driver(scenario("duel"));
        driver.press(Qt::CTRL | Qt::Key_4);
        const auto& archer = find<QLineEdit>(driver.window(), "Archer hits");
        typeInto(driver.window(), "Filter", "stark");
        QVERIFY(!archer.isVisible());
        typeInto(driver.window(), "Lifespan of a Stark", "long");
        const auto& lifespan = find<QWidget>(driver.window(), "Lifespan of a Stark");
        driver.press(Qt::Key_Return);
        QCOMPARE(lifespan.accessibleDescription(), "Invalid");
        QVERIFY(lifespan.hasFocus());
        driver.trigger("New");
        QCOMPARE(find<QLineEdit>(driver.window(), "Lifespan of a Stark").accessibleDescription(), "");
    }

    void everySliderNotchIsAValidValue() {
        WindowDriver driver{World()};
        for (const AnyParameter& parameter : registryOf(driver).getParameters()) {
            for (const double value : parameter.getKind() != ParameterKind::Choice ? app::sliderValuesOf(parameter)
                                                                                   : std::vector<double>()) {
                QCOMPARE(parameter.parse(app::plainValueOf(parameter, value)), value);
            }
        }
    }

    void everyPresetGivesItsScenario() {
        WindowDriver driver{World()};
        for (const Scenario& preset : registryOf(driver).getScenarios()) {
            app::GeneratorDialog dialog(driver.window().simulation(), &preset, &driver.window());
            const app::GeneratorChoice choice = dialog.choice();
            const World made = choice.makeWorld(registryOf(driver));
            const World expected = app::makeWorld({.scenario = preset.name, .seed = choice.seed}, registryOf(driver));
            QCOMPARE(made.getGrid().getOccupiedLocations(), expected.getGrid().getOccupiedLocations());
            QCOMPARE(made.getRandom(), expected.getRandom());
        }
    }

    void theGeneratorTakesCountsAndRemembersThemAfterCancel() {
        WindowDriver driver(scenario("duel"));
        driver.placeRock({0, 0});
        driver.expect<QDialog>([&](const QDialog& dialog) {
            typeInto(dialog, "Chance of Fortress", "0");
            QCOMPARE(typeInto(dialog, "Count of Archer", "2.5").accessibleDescription(), "Invalid");
            QCOMPARE(typeInto(dialog, "Count of Archer", "99999").accessibleDescription(), "Invalid");
            QVERIFY(!find<QAbstractButton>(dialog, "Generate").isEnabled());
            typeInto(dialog, "Count of Archer", "37");
            driver.expectMessage("Save the changes", "Cancel");
            clickButton(dialog, "Generate");
        });
        driver.press(Qt::CTRL | Qt::Key_G);
        driver.expect<QDialog>([&](const QDialog& dialog) {
            QCOMPARE(find<QLineEdit>(dialog, "Count of Archer").text(), "37");
            driver.expectMessage("Save the changes", "Discard");
            clickButton(dialog, "Generate");
        });
        driver.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(driver.world().getActorCount(), 37);
    }

    void theGalleryOpensAScenarioAtItsOwnSpeed() {
        WindowDriver driver{World()};
        driver.expect<app::ScenarioGallery>([](const QDialog& gallery) { clickButton(gallery, "Heroes"); });
        driver.trigger("Gallery…");
        QCOMPARE(driver.window().simulation().speed(), 1);
        VERIFY_CONTAINS(driver.label("Advice"), "Watch");
    }

    void copyGivesTheCommandForThisWorld() {
        WindowDriver driver{World()};
        openScenario(driver, "duel");
        driver.press(Qt::Key_F8);
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "gridworld-cli run --scenario duel --seed 1 --steps 1");
    }

    void anExperimentAsksAndAnswersAndKeepsItsResultsWhenRefused() {
        WindowDriver driver(scenario("duel"));
        driver.press(Qt::CTRL | Qt::Key_E);
        const QString side = driver.status().names.of(Color::RED);
        VERIFY_CONTAINS(driver.label("Question"), side);
        const auto& dialog = find<QDialog>(driver.window(), "Experiment");
        typeInto(dialog, "Values", "0, 0.9");
        typeInto(dialog, "Runs for each combination", "12");
        typeInto(dialog, "Steps", "30");
        clickButton(dialog, "Start");
        VERIFY_SOON(find<QAbstractButton>(dialog, "Start").isEnabled());
        const QString answer = driver.label("Answer");
        VERIFY_CONTAINS(answer, side);
        VERIFY_CONTAINS(answer, "Luck is unlikely");

        writeFile(m_home->filePath("other.csv"), "not,an,experiment\n");
        clickButton(dialog, "Seed, file and command");
        typeInto(dialog, "File for the rows", m_home->filePath("other.csv"));
        driver.expectMessage("can't start", "OK");
        clickButton(dialog, "Start");
        QCOMPARE(find<QTableView>(dialog, "Runs").model()->rowCount(), 24);
        QCOMPARE(driver.label("Answer"), answer);
    }

    void theManualHasEveryPage() {
        WindowDriver driver{World()};
        driver.press(Qt::Key_F1);
        VERIFY_CONTAINS(find<QTextBrowser>(driver.window(), "Page").toPlainText(), "GridGenerator");
        const auto& list = find<QListWidget>(driver.window(), "Pages");
        int pages = 0;
        for (int row = 0; row < list.count(); ++row) {
            pages += list.item(row)->data(Qt::UserRole).isValid() ? 1 : 0;
        }
        QCOMPARE(pages, QDir(":/gridworld/docs").entryList().size());
    }

    void aDockGrowsBackAfterTheWindowHasBeenSmall() {
        WindowDriver driver(scenario("duel"));
        const auto* const dock = driver.window().findChild<QDockWidget*>("standings");
        const QSize window = driver.window().size();
        const int width = dock->width();
        driver.window().resize(500, 300);
        VERIFY_SOON(dock->width() < width);
        driver.window().resize(window);
        COMPARE_SOON(dock->width(), width);
    }
};

GRIDWORLD_SUITE(WindowStoryTest, WindowApplication)
#include "window_story_test.moc"
