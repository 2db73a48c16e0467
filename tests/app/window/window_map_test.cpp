// The map, the tools and the panels, worked by mouse and keyboard.

#include "paint/colors.h"
#include "support/suite.h"
#include "window_driver.h"

#include <gridworld/bug.h>
#include <gridworld/rock.h>

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QSlider>
#include <QTableView>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

constexpr QKeyCombination UNDO = Qt::CTRL | Qt::Key_Z;

World oneBug() {
    World world(10, 12);
    world.add<Bug>({5, 5});
    return world;
}

double numberOf(WindowDriver& driver, QStringView name, Color side) {
    return driver.world().getParameters().getNumber(
        driver.window().simulation().catalog()->registry().getParameter(name), side);
}

/// Places a wizard at (2, 2) and a knight at (7, 7), and leaves the wizard's attack waiting for its target.
void beginAnAttack(WindowDriver& driver) {
    driver.click({2, 2});
    WindowDriver::choose("Wizard");
    driver.click({7, 7});
    WindowDriver::choose("Knight");
    driver.click({2, 2}, Qt::RightButton);
    WindowDriver::choose("attack");
}

}  // namespace

class WindowMapTest : public QObject {
    Q_OBJECT

    std::optional<TemporaryHome> m_home;

private slots:
    void init() { m_home.emplace(); }

    void runsToAWinnerAndCarriesOn() {
        WindowDriver driver(scenario("empires"));
        driver.runToTheEnd();
        VERIFY_CONTAINS(driver.victory(), "has won");
        const std::int64_t end = driver.status().step;
        driver.press(Qt::Key_F5);
        VERIFY_SOON(driver.status().step > end);
        clickButton(driver.window(), "Reset");
        COMPARE_SOON(driver.status().step, 0);
        QCOMPARE(driver.world().getRandom(), scenario("empires").getRandom());
        driver.trigger("Copy Seed");
        QCOMPARE(QApplication::clipboard()->text(), "1");
    }

    void theTimelineAndTheChronicleRewind() {
        WindowDriver driver(scenario("empires"));
        driver.runToTheEnd();
        const std::int64_t end = driver.status().step;
        driver.press(Qt::Key_F7);
        QCOMPARE(driver.status().step, end - 1);

        driver.press(Qt::CTRL | Qt::Key_3);
        auto& chronicle = find<QListView>(driver.window(), "Chronicle");
        const QModelIndex entry = chronicle.model()->index(2, 0);
        const qint64 when =
            entry.data().toString().section(QRegularExpression("[ :–]"), 1, 1).remove(u',').toLongLong();
        QVERIFY(when > 0);
        QTest::mouseClick(chronicle.viewport(), Qt::LeftButton, {}, chronicle.visualRect(entry).center());
        COMPARE_SOON(driver.status().step, when);
        QVERIFY(driver.window().mapView().overlay().cursor);

        QTest::keyClick(&find<QSlider>(driver.window(), "Timeline"), Qt::Key_Home);
        COMPARE_SOON(driver.status().step, 0);
        QCOMPARE(driver.status().lastStep, end);
    }

    void theStandingsFitAndPickASideOut() {
        WindowDriver driver(scenario("empires", 45, 76));
        auto& table = find<QTableView>(driver.window(), "Standings");
        COMPARE_SOON(table.horizontalHeader()->length(), table.viewport()->width());
        const QModelIndex row = table.model()->index(1, 0);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(row).center());
        QCOMPARE(app::toRgb(driver.window().mapView().mapStyle().pickedSide.value()),
                 row.data(Qt::DecorationRole).value<QColor>().rgb());
    }

    void everyEmpiresColourIsOneClickAway() {
        WindowDriver driver(scenario("empires", 45, 76));
        const Color last = driver.world().getSides().back();
        clickButton(driver.window(), driver.status().names.of(last));
        clickButton(driver.window(), "Horseman");
        driver.click({0, 0});
        QCOMPARE(driver.at({0, 0}), QString("Horseman " + last.toString()));
    }

    void theInspectorFollowsAndEdits() {
        WindowDriver driver(oneBug());
        driver.click({5, 5});
        driver.press(Qt::Key_F8);
        QCOMPARE(find<QLineEdit>(driver.window(), "location").text(), "(4, 5)");
        typeInto(driver.window(), "color", "plaid");
        driver.press(Qt::Key_Return);
        VERIFY_CONTAINS(driver.notice(), "plaid");
        typeInto(driver.window(), "color", "blue");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.at({4, 5}), "Bug #0000ff");
        QCOMPARE(driver.notice(), "");
        driver.press(UNDO);
        QCOMPARE(driver.at({4, 5}), "Bug #ff0000");
        driver.press(Qt::CTRL | Qt::Key_M);
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.at({4, 5}), "empty");
    }

    void methodsAskForArgumentsAndShowResults() {
        WindowDriver driver(oneBug());
        driver.click({5, 5}, Qt::RightButton);
        WindowDriver::choose("canMove");
        COMPARE_SOON(driver.notice(), "canMove() returned true");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Return}) {
            QCOMPARE(driver.at({1, 2}), "empty");
            driver.click({5, 5}, Qt::RightButton);
            driver.expect<QDialog>(
                [key](const QDialog& dialog) { QTest::keyClick(&typeInto(dialog, "location", "(1, 2)"), key); });
            WindowDriver::choose("moveTo");
        }
        QCOMPARE(driver.at({1, 2}), "Bug #ff0000");
    }

    void anAttacksTargetIsChosenByAClick() {
        WindowDriver driver(World(10, 12));
        beginAnAttack(driver);
        VERIFY_CONTAINS(driver.notice(), "click the target");
        driver.click({7, 7});
        QCOMPARE(driver.notice(), "attack(target) returned true");
        driver.click({7, 7});
        QCOMPARE(find<QLineEdit>(driver.window(), "healthPoints").text(), "70");
    }

    void aCallThatWaitsForItsTargetEndsWithTheSelection() {
        WindowDriver driver(World(10, 12));
        beginAnAttack(driver);
        driver.click({7, 7}, Qt::RightButton);
        QCOMPARE(driver.notice(), "");

        WindowDriver::choose("attack");
        driver.expectMessage("Save the changes", "Discard");
        driver.trigger("New");
        QCOMPARE(driver.notice(), "");
        driver.click({2, 2});
        WindowDriver::choose("Rock");
        QCOMPARE(driver.at({2, 2}), "Rock #000000");
    }

    void cutTakesTheActorFromWhereItIsNow() {
        WindowDriver driver(oneBug());
        driver.click({5, 5});
        // No report can come between these, so the window still sees the bug in its old cell.
        driver.window().simulation().step();
        driver.trigger("Cut");
        QCOMPARE(driver.at({4, 5}), "empty");
        driver.window().mapView().setCursorCell(Location(1, 1));
        driver.trigger("Paste");
        QCOMPARE(driver.at({1, 1}), "Bug #ff0000");
    }

    void newCodeLeavesNothingToPaste() {
        WindowDriver driver(oneBug());
        driver.click({5, 5});
        driver.trigger("Copy");
        driver.window().simulation().announceCatalog(driver.window().simulation().catalog());
        driver.trigger("Paste");
        QVERIFY(!driver.status().undoLabel);
    }

    void eachGestureIsOneUndo() {
        WindowDriver driver(oneBug());
        driver.press(Qt::Key_K);
        driver.click({5, 5});
        driver.press(Qt::Key_B);
        driver.drag({1, 1}, {1, 9});
        QCOMPARE(driver.world().countOfType(typeid(Bug)), 10);
        driver.press(Qt::Key_E);
        driver.drag({1, 1}, {1, 4});
        QCOMPARE(driver.status().actors, 6);
        driver.press(Qt::Key_M);
        driver.drag({5, 5}, {9, 1});
        QCOMPARE(driver.at({9, 1}), "Bug #ff0000");

        driver.press(UNDO);
        QCOMPARE(driver.at({5, 5}), "Bug #ff0000");
        driver.press(UNDO);
        QCOMPARE(driver.status().actors, 10);
        driver.press(UNDO);
        QCOMPARE(driver.status().actors, 1);
        driver.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(driver.status().actors, 10);
    }

    void aRegionIsCutAndPastedFromTheKeyboardAlone() {
        WindowDriver driver(oneBug());
        driver.window().mapView().setCursorCell(Location(4, 4));
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_A, Qt::Key_Down, Qt::Key_Right, Qt::Key_A}) {
            driver.press(key);
        }
        driver.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(driver.status().actors, 0);
        driver.press(Qt::SHIFT | Qt::Key_Up);
        driver.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(driver.at({1, 6}), "Bug #ff0000");
        driver.press(Qt::Key_Return);
        WindowDriver::choose("Rock");
        QCOMPARE(driver.at({0, 5}), "Rock #000000");
    }

    void draggingPansAndFitComesBack() {
        WindowDriver driver(World(UnboundedGrid(10, 12)));
        const app::Viewport& view = driver.window().mapView().viewport();
        const QPointF point = view.rectOf(Location(8, 9)).center();
        driver.drag({1, 1}, {8, 9});
        QCOMPARE(view.cellAt(point), Location(1, 1));
        driver.click({-3, -3});
        WindowDriver::choose("Rock");
        QCOMPARE(driver.at({-3, -3}), "Rock #000000");
        driver.press(Qt::Key_F);
        QVERIFY(view.visibleCells().contains({-3, -3}) && view.visibleCells().contains({9, 11}));
    }

    void aRuleTypedForOneSideCountsFromTheNextStep() {
        WindowDriver driver(scenario("duel"));
        driver.press(Qt::CTRL | Qt::Key_4);
        auto& sides = find<QComboBox>(driver.window(), "Whose rules");
        QTest::keyClick(&sides, Qt::Key_Down);
        VERIFY_CONTAINS(sides.currentText(), driver.status().names.of(Color::RED));
        typeInto(driver.window(), "Fortress raises a horseman", "7");
        driver.press(Qt::Key_Return);
        QVERIFY(!driver.status().undoLabel);
        typeInto(driver.window(), "Fortress raises a horseman", "0.08");
        driver.press(Qt::Key_F8);
        QCOMPARE(numberOf(driver, u"fortress.horseman", Color::RED), 0.08);
        QCOMPARE(numberOf(driver, u"fortress.horseman", Color::BLUE), 0.04);
        driver.press(UNDO);
        QCOMPARE(driver.status().step, 0);
        QCOMPARE(numberOf(driver, u"fortress.horseman", Color::RED), 0.04);
    }

    void hooksTakeClicksAndKeysAndAreNeverRunAgain() {
        std::atomic<int> calls = 0;
        WindowDriver driver(World(10, 12));
        driver.window().setHooks({.onCellClicked =
                                      [&](World& world, Location cell) {
                                          ++calls;
                                          world.add<Rock>(cell);
                                      },
                                  .onKeyPressed = [](World& world, const QString& key) { world.setMessage(key); }});
        driver.press(Qt::Key_F8);
        driver.click({2, 3});
        driver.press(Qt::Key_F7);
        QCOMPARE(driver.at({2, 3}), "empty");
        driver.press(Qt::Key_F8);
        QCOMPARE(driver.at({2, 3}), "Rock #000000");
        QCOMPARE(calls.load(), 1);
        driver.press(Qt::Key_P);
        QCOMPARE(driver.status().message, "P");
    }

    void everyControlHasAName() {
        const auto verifyNames = [](const QWidget& parent) {
            for (QWidget* control : parent.findChildren<QWidget*>()) {
                // Qt's own parts of a control, and its tab bars, speak through their owners and tabs.
                const bool isPart = control->focusProxy() != nullptr || control->inherits("QTabBar");
                if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 && !isPart) {
                    QVERIFY2(!screenReaderName(*control).isEmpty(), control->metaObject()->className());
                }
            }
        };
        WindowDriver driver(oneBug());
        driver.click({5, 5});
        for (int key = Qt::Key_1; key <= Qt::Key_6; ++key) {
            driver.press(Qt::CTRL | static_cast<Qt::Key>(key));
            verifyNames(driver.window());
        }
        for (const QString action : {"GridGenerator…", "Keyboard Shortcuts"}) {
            driver.expect<QDialog>([&](QDialog& dialog) {
                verifyNames(dialog);
                dialog.reject();
            });
            driver.trigger(action);
        }
        driver.trigger("Experiment…");
        verifyNames(driver.window());
    }
};

GRIDWORLD_SUITE(WindowMapTest, WindowApplication)
#include "window_map_test.moc"
