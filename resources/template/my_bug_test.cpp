#include "my_bug.h"

#include <QTest>

using namespace gridworld;

// Each private slot is a test. A world needs no window, so ctest runs them anywhere.
class MyBugTest : public QObject {
    Q_OBJECT

private slots:
    void walksThreeCellsAndTurns() {
        World world(10, 10);
        const MyBug& bug = world.add<MyBug>({5, 5});
        for (int step = 0; step < 4; ++step) {
            world.step();
        }
        QCOMPARE(bug.getLocation().toString(), "(2, 5)");
        QCOMPARE(bug.getDirection(), Location::NORTHEAST);
        QCOMPARE(world.countOfType<Flower>(), 3);
    }
};

QTEST_APPLESS_MAIN(MyBugTest)
#include "my_bug_test.moc"
