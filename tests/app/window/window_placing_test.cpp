// Placing, inspecting and generating, in a window that fits a screen of 1366 by 768.

#include "session/edit_commands.h"
#include "window/panels/inspector_panel.h"
#include "window/panels/palette_panel.h"
#include "window_driver.h"

#include <gridworld/empires/fortress.h>
#include <gridworld/realms/realm_rules.h>

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// What a title bar and a desktop's panel leave of the screen.
constexpr QSize SMALL_WINDOW{1366, 700};

World redAndBlueCastles() {
    World world(10, 20);
    world.add<empires::Fortress>({5, 2}, Color::RED);
    world.add<empires::Fortress>({5, 17}, Color::BLUE);
    return world;
}

void resizeAndSettle(WindowDriver& driver, QSize size) {
    driver.window().resize(size);
    QTest::qWait(50);
    driver.settle();
}

}  // namespace

class WindowPlacingTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void scenariosOpenWithSpritesOfSixteenPixels() {
        WindowDriver driver{World()};
        resizeAndSettle(driver, SMALL_WINDOW);
        for (const char* name : {"westeros", "heroes", "melee", "pasture"}) {
            QVERIFY(driver.window().document().load({.scenario = name, .seed = 1}));
            resizeAndSettle(driver, SMALL_WINDOW);
            QVERIFY2(driver.window().mapView().viewport().cellSize() >= 16, name);
        }
    }

    void aNarrowWindowKeepsTheMapAndGridGenerator() {
        WindowDriver driver(scenario("empires"));
        resizeAndSettle(driver, {960, 520});
        QVERIFY(driver.window().mapView().width() >= 480);
        QVERIFY(find<QToolButton>(driver.window(), "GridGenerator").isVisible());
    }

    void thePalettesScrollBarCoversNoButton() {
        WindowDriver driver(scenario("empires"));
        resizeAndSettle(driver, {960, 520});
        const auto& palette = *driver.window().findChild<app::PalettePanel*>();
        clickButton(palette, "More");
        VERIFY_SOON(palette.widget()->height() > palette.viewport()->height());
        const auto& eraser = find<QToolButton>(palette, "Erase");
        VERIFY_SOON(eraser.geometry().right() < palette.viewport()->width());
    }

    void aPlacedUnitJoinsTheSideWhoseLandItIsOn() {
        WindowDriver driver(redAndBlueCastles());
        driver.click({4, 15});
        VERIFY_SOON(driver.window().mapView().overlay().target == Location(4, 15));
        WindowDriver::choose("Horseman of " + driver.status().names.of(Color::BLUE));
        QCOMPARE(driver.at({4, 15}), "Horseman #0000ff");
        QVERIFY(!driver.window().mapView().overlay().target);

        clickButton(driver.window(), "Peasant");
        driver.drag({0, 0}, {0, 19});
        QCOMPARE(driver.at({0, 0}), "Peasant #ff0000");
        QCOMPARE(driver.at({0, 19}), "Peasant #0000ff");
    }

    void aNewEmpireGetsANewColourAndATypedName() {
        WindowDriver driver(redAndBlueCastles());
        driver.click({1, 10});
        WindowDriver::choose("Found a new empire");
        QCOMPARE(driver.at({1, 10}), "Fortress " + getSideColor(2).toString());
        auto& name = find<QLineEdit>(driver.window(), "Name of the new empire");
        QCOMPARE(name.selectedText(), driver.status().names.of(getSideColor(2)));
        QTest::keyClicks(&name, "Mercia");
        QTest::keyClick(&name, Qt::Key_Return);
        COMPARE_SOON(driver.status().names.of(getSideColor(2)), "Mercia");
    }

    void theListsShowThisWorldsFamilies() {
        WindowDriver driver(scenario("westeros"));
        const auto isShown = [&](const QString& name) {
            return std::ranges::any_of(driver.window().findChildren<QToolButton*>(), [&](const QToolButton* button) {
                return button->isVisible() && button->accessibleName() == name;
            });
        };
        VERIFY_SOON(isShown("Martell"));
        QVERIFY(!isShown("Horseman") && !isShown("Automatic"));
        clickButton(driver.window(), "More");
        QVERIFY(isShown("Horseman"));
    }

    void everyBuiltInTypeFitsTheInspector() {
        WindowDriver driver{World()};
        resizeAndSettle(driver, SMALL_WINDOW);
        const app::CatalogPointer catalog = driver.window().simulation().catalog();
        const auto* const inspector = driver.window().findChild<app::InspectorPanel*>();
        for (const ActorType& type : catalog->registry().getTypes()) {
            if (!type.isBuiltIn()) {
                continue;
            }
            driver.window().simulation().send(
                app::PaintCells{{"Place"}, app::ActorPaint{type.getName(), {}}, {{1, 1}}});
            driver.click({1, 1});
            VERIFY_SOON(driver.label("Actor").contains(catalog->find(type.getName())->title));
            QTest::qWait(20);
            QTRY_VERIFY2(inspector->verticalScrollBar()->maximum() == 0, qPrintable(type.getName()));
            driver.trigger("Delete");
            driver.window().simulation().select(std::nullopt);
        }
    }

    void theInspectorChangesAUnitsSide() {
        WindowDriver driver(redAndBlueCastles());
        driver.click({5, 2});
        QTest::keyClick(&find<QComboBox>(driver.window(), "side"), Qt::Key_Down);
        QCOMPARE(driver.at({5, 2}), "Fortress #0000ff");
    }

    void changingAnAmountKeepsThePresetsRules() {
        WindowDriver driver{World()};
        QVERIFY(driver.window().document().load({.scenario = "realms", .seed = 1}));
        driver.settle();
        QString summary;
        driver.expect<QDialog>([&](QDialog& dialog) {
            typeInto(dialog, "Seed", "4");
            typeInto(dialog, "Chance of Horseman", "3%");
            QCOMPARE(find<QComboBox>(dialog, "Rules").currentText(), "The rules of Realms");
            VERIFY_SOON(!labelText(dialog, "Summary").startsWith("About"));
            summary = labelText(dialog, "Summary");
            dialog.accept();
        });
        driver.trigger("GridGenerator…");
        const World world = driver.world();
        QVERIFY(world.getParameters().get(realms::walls) > 0);
        QCOMPARE(summary.section(u' ', 0, 0).toInt(), world.getActorCount());
        QCOMPARE(std::ssize(world.getSides()), world.countOfType<empires::Fortress>());
    }

    void aCountTakesThePlaceOfAChance() {
        WindowDriver driver{World()};
        QVERIFY(driver.window().document().load({.scenario = "empires", .seed = 1}));
        driver.settle();
        driver.expect<QDialog>([&](QDialog& dialog) {
            typeInto(dialog, "Count of Fortress", "5");
            dialog.accept();
        });
        driver.trigger("GridGenerator…");
        QCOMPARE(driver.world().countOfType<empires::Fortress>(), 5);
    }

    void aNoteInTheRulesMovesNoRow() {
        WindowDriver driver(scenario("duel"));
        driver.press(Qt::Key_F8);
        driver.press(Qt::CTRL | Qt::Key_4);
        const auto place = [&] {
            QTest::qWait(20);
            return find<QLineEdit>(driver.window(), "Archer hits").mapToGlobal(QPoint());
        };
        const QPoint before = place();
        for (const char* text : {"7", "0.5"}) {
            typeInto(driver.window(), "Fortress raises a foot soldier", text);
            driver.press(Qt::Key_Return);
            QCOMPARE(place(), before);
        }
        QCOMPARE(find<QLineEdit>(driver.window(), "Fortress raises a foot soldier").text(), "50%");
    }

    void unitsGlideAtTheStartingSpeedOfAWar() {
        WindowDriver driver(scenario("empires", 45, 76));
        app::Simulation& simulation = driver.window().simulation();
        simulation.setSpeed(20);
        simulation.run();
        const auto hasMoved = [](const app::Mark& mark) { return mark.cameFrom != mark.cell; };
        VERIFY_SOON(std::ranges::any_of(simulation.report()->frame.marks, hasMoved));
        driver.trigger("Units");
        VERIFY_SOON(simulation.report()->frame.marks.empty());
    }
};

GRIDWORLD_SUITE(WindowPlacingTest, WindowApplication)
#include "window_placing_test.moc"
