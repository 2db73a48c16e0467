#include "archer.h"
#include "knight.h"
#include "wizard.h"

#include <QTest>

class EdgesTest : public QObject {
    Q_OBJECT

private slots:
    void ignoresOddMoves() {
        Archer robin("Robin", 1, 1);
        robin.move('N', -3);
        robin.move('X', 3);
        robin.move('E', 1);
        QCOMPARE(robin.getX(), 2);
        QCOMPARE(robin.getY(), 1);
    }

    void fallsBelowTenPoints() {
        Wizard merlin("Merlin", 0, 0);
        Knight kay("Kay", 0, 1);
        for (int blow = 0; blow < 3; ++blow) {
            merlin.attack(kay);
        }
        QVERIFY(kay.attack(merlin));
        merlin.attack(kay);
        QCOMPARE(kay.getHealthPoints(), 0);
        QVERIFY(!kay.attack(merlin));
        kay.move('N', 1);
        QCOMPARE(kay.getY(), 1);
    }
};

QTEST_APPLESS_MAIN(EdgesTest)
#include "edges_test.moc"
