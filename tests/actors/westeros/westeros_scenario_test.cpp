#include "chronicle.h"
#include "support/testing.h"

#include <gridworld/standard_registry.h>
#include <gridworld/westeros/house.h>

using namespace gridworld;
using namespace westeros;

class WesterosScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void housesStartInEqualNumbersAtHome() {
        for (const GridKind& kind : m_registry.getGridKinds()) {
            World world(GridShape(kind, 45, 76));
            m_registry.setUpScenario(u"westeros", world);
            QCOMPARE(world.getActorCount(), 6 * 46);
            for (const Actor* actor : world.getActors()) {
                const House& member = *actor->as<House>();
                QCOMPARE(world.countOfSide(member.getColor()), 46);
                QVERIFY(member.isAtHome() || !member.getHomeland());
                QVERIFY(member.getAge() <= 99);
            }
        }
    }

    void theTerrainChangesAtTheBorder() {
        const Terrain& terrain = m_registry.getTerrain(m_registry.getType(u"Martell").getTerrain());
        QCOMPARE(m_registry.getScenario(u"westeros").terrain, terrain.name);
        const Color snow = Color::fromRgb(0xf4f8fb);
        const Color grass = Color::fromRgb(0xcfe3a8);
        const World bounded(45, 76);
        QCOMPARE(terrain.ground(bounded.getGrid(), {21, 0}), snow);
        QCOMPARE(terrain.ground(bounded.getGrid(), {22, 0}), grass);
        const World unbounded{UnboundedGrid()};
        QCOMPARE(terrain.ground(unbounded.getGrid(), {-1, 0}), snow);
        QCOMPARE(terrain.ground(unbounded.getGrid(), {0, 0}), grass);
    }

    void allSixHousesLastWithFightingAndTurnover() {
        for (int seed = 1; seed <= 3; ++seed) {
            World world(BoundedGrid(45, 76), Random(seed));
            m_registry.setUpScenario(u"westeros", world);
            Chronicle chronicle;
            world.setListener(&chronicle);
            while (world.getStep() < 2000) {
                world.step();
            }
            QCOMPARE(world.getSides().size(), 6U);
            QVERIFY(chronicle.births > 10 * world.getActorCount());
            for (const Cause cause : {Cause::Blow, westeros::POISON, Cause::OldAge}) {
                QVERIFY(chronicle.deaths.count(cause) > 1000);
            }
        }
    }

private:
    Registry m_registry = standardRegistry();
};

GRIDWORLD_SUITE(WesterosScenarioTest, gridworld::testing::NoApplication)
#include "westeros_scenario_test.moc"
