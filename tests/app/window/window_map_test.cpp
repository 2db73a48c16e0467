// The map, the tools and the panels, worked by mouse and keyboard.

#include "desk.h"
#include "paint/colors.h"

#include <gridworld/bug.h>
#include <gridworld/rock.h>

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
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

void runToTheEnd(Desk& desk) {
    QTest::keyClick(&find<QSlider>(desk.window(), "Speed"), Qt::Key_End);
    clickButton(desk.window(), "Run");
    VERIFY_SOON(desk.status().winner && !desk.status().running);
}

double numberOf(Desk& desk, QStringView name, Color side) {
    return desk.world().getParameters().getNumber(desk.window().simulation().catalog()->registry().getParameter(name),
                                                  side);
}

/// Places a wizard at (2, 2) and a knight at (7, 7), and leaves the wizard's attack waiting for its target.
void beginAnAttack(Desk& desk) {
    desk.click({2, 2});
    Desk::choose("p1.Wizard");
    desk.click({7, 7});
    Desk::choose("p1.Knight");
    desk.click({2, 2}, Qt::RightButton);
    Desk::choose("attack");
}

}  // namespace

class WindowMapTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void runsToAWinnerAndCarriesOn() {
        Desk desk(scenario("empires"));
        runToTheEnd(desk);
        VERIFY_CONTAINS(desk.notice(), "has won");
        const std::int64_t end = desk.status().step;
        desk.press(Qt::Key_F5);
        VERIFY_SOON(desk.status().step > end);
        clickButton(desk.window(), "Reset");
        COMPARE_SOON(desk.status().step, 0);
        QCOMPARE(desk.world().getRandom(), scenario("empires").getRandom());
        desk.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "1");
    }

    void theTimelineAndTheChronicleRewind() {
        Desk desk(scenario("empires"));
        runToTheEnd(desk);
        const std::int64_t end = desk.status().step;
        desk.press(Qt::Key_F7);
        QCOMPARE(desk.status().step, end - 1);

        desk.press(Qt::CTRL | Qt::Key_3);
        auto& chronicle = find<QListView>(desk.window(), "Chronicle");
        const QModelIndex entry = chronicle.model()->index(2, 0);
        const qint64 when = entry.data().toString().section(u':', 0, 0).remove(u',').toLongLong();
        QTest::mouseClick(chronicle.viewport(), Qt::LeftButton, {}, chronicle.visualRect(entry).center());
        COMPARE_SOON(desk.status().step, when);
        QVERIFY(desk.window().mapView().overlay().cursor);

        QTest::keyClick(&find<QSlider>(desk.window(), "Timeline"), Qt::Key_Home);
        COMPARE_SOON(desk.status().step, 0);
        QCOMPARE(desk.status().lastStep, end);
    }

    void theStandingsFitAndPickASideOut() {
        Desk desk(scenario("empires", 45, 76));
        auto& table = find<QTableView>(desk.window(), "Standings");
        COMPARE_SOON(table.horizontalHeader()->length(), table.viewport()->width());
        const QModelIndex row = table.model()->index(1, 0);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(row).center());
        QCOMPARE(app::toRgb(desk.window().mapView().mapStyle().pickedSide.value()),
                 row.data(Qt::DecorationRole).value<QColor>().rgb());
    }

    void everyEmpiresColourIsOneClickAway() {
        Desk desk(scenario("empires", 45, 76));
        const Color last = desk.world().getSides().back();
        clickButton(desk.window(), desk.window().simulation().catalog()->sideName(last));
        clickButton(desk.window(), "Horseman");
        desk.click({0, 0});
        QCOMPARE(desk.at({0, 0}), QString("Horseman " + last.toString()));
    }

    void theInspectorFollowsAndEdits() {
        Desk desk(oneBug());
        desk.click({5, 5});
        desk.press(Qt::Key_F8);
        QCOMPARE(find<QLineEdit>(desk.window(), "location").text(), "(4, 5)");
        typeInto(desk.window(), "color", "plaid");
        desk.press(Qt::Key_Return);
        VERIFY_CONTAINS(desk.notice(), "plaid");
        typeInto(desk.window(), "color", "blue");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.at({4, 5}), "Bug #0000ff");
        QCOMPARE(desk.notice(), "");
        desk.press(UNDO);
        QCOMPARE(desk.at({4, 5}), "Bug #ff0000");
        desk.press(Qt::CTRL | Qt::Key_M);
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.at({4, 5}), "empty");
    }

    void methodsAskForArgumentsAndShowResults() {
        Desk desk(oneBug());
        desk.click({5, 5}, Qt::RightButton);
        Desk::choose("canMove");
        COMPARE_SOON(desk.notice(), "canMove() returned true");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Return}) {
            QCOMPARE(desk.at({1, 2}), "empty");
            desk.click({5, 5}, Qt::RightButton);
            desk.expect<QDialog>(
                [key](const QDialog& dialog) { QTest::keyClick(&typeInto(dialog, "location", "(1, 2)"), key); });
            Desk::choose("moveTo");
        }
        QCOMPARE(desk.at({1, 2}), "Bug #ff0000");
    }

    void anAttacksTargetIsChosenByAClick() {
        Desk desk(World(10, 12));
        beginAnAttack(desk);
        VERIFY_CONTAINS(desk.notice(), "click the target");
        desk.click({7, 7});
        QCOMPARE(desk.notice(), "attack(target) returned true");
        desk.click({7, 7});
        QCOMPARE(find<QLineEdit>(desk.window(), "healthPoints").text(), "70");
    }

    void aCallThatWaitsForItsTargetEndsWithTheSelection() {
        Desk desk(World(10, 12));
        beginAnAttack(desk);
        desk.click({7, 7}, Qt::RightButton);
        QCOMPARE(desk.notice(), "");

        Desk::choose("attack");
        desk.expectMessage("Save the changes", "Discard");
        desk.trigger("New");
        QCOMPARE(desk.notice(), "");
        desk.click({2, 2});
        Desk::choose("Rock");
        QCOMPARE(desk.at({2, 2}), "Rock #000000");
    }

    void cutTakesTheActorFromWhereItIsNow() {
        Desk desk(oneBug());
        desk.click({5, 5});
        // No report can come between these, so the window still sees the bug in its old cell.
        desk.window().simulation().step();
        desk.trigger("Cut");
        QCOMPARE(desk.at({4, 5}), "empty");
        desk.window().mapView().setCursorCell(Location(1, 1));
        desk.trigger("Paste");
        QCOMPARE(desk.at({1, 1}), "Bug #ff0000");
    }

    void newCodeLeavesNothingToPaste() {
        Desk desk(oneBug());
        desk.click({5, 5});
        desk.trigger("Copy");
        desk.window().simulation().announceCatalog(desk.window().simulation().catalog());
        desk.trigger("Paste");
        QVERIFY(!desk.status().undoLabel);
    }

    void eachGestureIsOneUndo() {
        Desk desk(oneBug());
        desk.press(Qt::Key_K);
        desk.click({5, 5});
        desk.press(Qt::Key_B);
        desk.drag({1, 1}, {1, 9});
        QCOMPARE(desk.world().countOfType(typeid(Bug)), 10);
        desk.press(Qt::Key_E);
        desk.drag({1, 1}, {1, 4});
        QCOMPARE(desk.status().actors, 6);
        desk.press(Qt::Key_M);
        desk.drag({5, 5}, {9, 1});
        QCOMPARE(desk.at({9, 1}), "Bug #ff0000");

        desk.press(UNDO);
        QCOMPARE(desk.at({5, 5}), "Bug #ff0000");
        desk.press(UNDO);
        QCOMPARE(desk.status().actors, 10);
        desk.press(UNDO);
        QCOMPARE(desk.status().actors, 1);
        desk.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(desk.status().actors, 10);
    }

    void aRegionIsCutAndPastedFromTheKeyboardAlone() {
        Desk desk(oneBug());
        desk.window().mapView().setCursorCell(Location(4, 4));
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_A, Qt::Key_Down, Qt::Key_Right, Qt::Key_A}) {
            desk.press(key);
        }
        desk.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(desk.status().actors, 0);
        desk.press(Qt::SHIFT | Qt::Key_Up);
        desk.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(desk.at({1, 6}), "Bug #ff0000");
        desk.press(Qt::Key_Return);
        Desk::choose("Rock");
        QCOMPARE(desk.at({0, 5}), "Rock #000000");
    }

    void draggingPansAndFitComesBack() {
        Desk desk(World(UnboundedGrid(10, 12)));
        const app::Viewport& view = desk.window().mapView().viewport();
        const QPointF point = view.rectOf(Location(8, 9)).center();
        desk.drag({1, 1}, {8, 9});
        QCOMPARE(view.cellAt(point), Location(1, 1));
        desk.click({-3, -3});
        Desk::choose("Rock");
        QCOMPARE(desk.at({-3, -3}), "Rock #000000");
        desk.press(Qt::Key_F);
        QVERIFY(view.visibleCells().contains({-3, -3}) && view.visibleCells().contains({9, 11}));
    }

    void aRuleTypedForOneSideCountsFromTheNextStep() {
        Desk desk(scenario("duel"));
        desk.press(Qt::CTRL | Qt::Key_4);
        QTest::keyClicks(&find<QComboBox>(desk.window(), "Whose rules"), "Red");
        typeInto(desk.window(), "fortress.horseman", "7");
        desk.press(Qt::Key_Return);
        QVERIFY(!desk.status().undoLabel);
        typeInto(desk.window(), "fortress.horseman", "0.08");
        desk.press(Qt::Key_F8);
        QCOMPARE(numberOf(desk, u"fortress.horseman", Color::RED), 0.08);
        QCOMPARE(numberOf(desk, u"fortress.horseman", Color::BLUE), 0.04);
        desk.press(UNDO);
        QCOMPARE(desk.status().step, 0);
        QCOMPARE(numberOf(desk, u"fortress.horseman", Color::RED), 0.04);
    }

    void hooksTakeClicksAndKeysAndAreNeverRunAgain() {
        std::atomic<int> calls = 0;
        Desk desk(World(10, 12));
        desk.window().setHooks({[&](World& world, Location cell) {
                                    ++calls;
                                    world.add<Rock>(cell);
                                },
                                [](World& world, const QString& key) { world.setMessage(key); }});
        desk.press(Qt::Key_F8);
        desk.click({2, 3});
        desk.press(Qt::Key_F7);
        QCOMPARE(desk.at({2, 3}), "empty");
        desk.press(Qt::Key_F8);
        QCOMPARE(desk.at({2, 3}), "Rock #000000");
        QCOMPARE(calls.load(), 1);
        desk.press(Qt::Key_P);
        QCOMPARE(desk.status().message, "P");
    }

    void everyControlHasAName() {
        const auto verifyNames = [](const QWidget& parent) {
            for (QWidget* control : parent.findChildren<QWidget*>()) {
                // Qt's own parts of a control, and its tab bars, speak through their owners and tabs.
                const bool isPart = control->focusProxy() != nullptr || control->inherits("QTabBar");
                if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 && !isPart) {
                    QVERIFY2(!spokenName(*control).isEmpty(), control->metaObject()->className());
                }
            }
        };
        Desk desk(oneBug());
        desk.click({5, 5});
        for (int key = Qt::Key_1; key <= Qt::Key_6; ++key) {
            desk.press(Qt::CTRL | static_cast<Qt::Key>(key));
            verifyNames(desk.window());
        }
        for (const QString action : {"GridGenerator…", "Keyboard Shortcuts"}) {
            desk.expect<QDialog>([&](QDialog& dialog) {
                verifyNames(dialog);
                dialog.reject();
            });
            desk.trigger(action);
        }
        desk.trigger("Experiment…");
        verifyNames(desk.window());
    }
};

QTEST_MAIN(WindowMapTest)
#include "window_map_test.moc"
