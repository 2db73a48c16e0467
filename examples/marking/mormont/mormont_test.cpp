#include "mormont.h"

#include <gridworld/westeros/lannister.h>
#include <gridworld/westeros/stark.h>
#include <gridworld/westeros/targaryan.h>

#include <QTest>

class MormontTest : public QObject {
    Q_OBJECT

private slots:
    void standsAndGrowsOld() {
        Mormont jorah;
        QCOMPARE(jorah.getWords(), "Here We Stand");
        jorah.setAge(180);
        QVERIFY(!jorah.isOld());
        jorah.setAge(181);
        QVERIFY(jorah.isOld());
    }

    void marriesStarks() {
        const Mormont lyanna;
        QVERIFY(lyanna.canReproduceWithHouse(Mormont()));
        QVERIFY(lyanna.canReproduceWithHouse(westeros::Stark()));
        QVERIFY(westeros::Stark().canReproduceWithHouse(lyanna));
        QVERIFY(!lyanna.canReproduceWithHouse(westeros::Lannister()));
    }

    void fightsLannisters() {
        const Mormont lyanna;
        QVERIFY(lyanna.canHarmHouse(westeros::Lannister()));
        QVERIFY(westeros::Lannister().canHarmHouse(lyanna));
        QVERIFY(!lyanna.canHarmHouse(westeros::Stark()));
        // As they do any house of the North.
        QVERIFY(westeros::Targaryan().canHarmHouse(lyanna));
    }
};

QTEST_APPLESS_MAIN(MormontTest)
#include "mormont_test.moc"
