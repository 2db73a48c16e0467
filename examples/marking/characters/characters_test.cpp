#include "archer.h"
#include "knight.h"
#include "wizard.h"

#include <QTest>

class CharactersTest : public QObject {
    Q_OBJECT

private slots:
    void startsHealthyWhereItIsPut() {
        const Knight kay("Kay", 3, -4);
        QVERIFY(kay.getName() == std::string("Kay"));
        QCOMPARE(kay.getX(), 3);
        QCOMPARE(kay.getY(), -4);
        QCOMPARE(kay.getHealthPoints(), 100);
    }

    void movesInFourDirections() {
        Wizard merlin("Merlin", 0, 0);
        merlin.move('N', 700);
        merlin.move('e', 20);
        merlin.move('s', 3);
        merlin.move('W', 1);
        QCOMPARE(merlin.getX(), 19);
        QCOMPARE(merlin.getY(), 697);
    }

    void movesNoFurtherThanItCan() {
        Archer robin("Robin", 0, 0);
        robin.move('N', 9);
        QCOMPARE(robin.getY(), 5);
        Knight kay("Kay", 0, 0);
        kay.move('E', 9);
        QCOMPARE(kay.getX(), 2);
    }

    void attacksWithinItsRange() {
        Knight kay("Kay", 0, 0);
        Archer robin("Robin", 3, 4);
        Wizard merlin("Merlin", 0, 40);
        QVERIFY(kay.attack(robin));
        QCOMPARE(robin.getHealthPoints(), 80);
        QVERIFY(!robin.attack(merlin));
        QVERIFY(merlin.attack(kay));
        QVERIFY(robin.attack(kay));
        QCOMPARE(kay.getHealthPoints(), 60);
    }
};

QTEST_APPLESS_MAIN(CharactersTest)
#include "characters_test.moc"
