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
            QCOMPARE(world.getActorCount(), 6 * 69);
            for (const Actor* actor : world.getActors()) {
                const House& member = *actor->as<House>();
                QCOMPARE(world.countOfSide(member.getColor()), 69);
                QVERIFY(member.isAtHome() || !member.getHomeland());
                QVERIFY(member.getAge() <= 99);
            }
        }
    }

    void theTerrainChangesAtTheBorder() {
        const Terrain& terrain = m_registry.getTerrain(m_registry.getType(u"Martell").getTerrain());
        QCOMPARE(m_registry.getScenario(u"westeros").terrain, terrain.name);
        const auto isSnow = [&](const World& world, Location cell) {
            const Color color = terrain.ground(world.getGrid(), cell);
            return color.getBlue() > color.getGreen();
        };
        const World bounded(45, 76);
        QVERIFY(isSnow(bounded, {21, 0}) && !isSnow(bounded, {22, 0}));
        const World unbounded{UnboundedGrid()};
        QVERIFY(isSnow(unbounded, {-1, 0}) && !isSnow(unbounded, {0, 0}));
    }

    void allSixHousesLastWithFightingAndTurnover() {
        for (int seed = 1; seed <= 3; ++seed) {
            World world(BoundedGrid(30, 46), Random(seed));
            m_registry.setUpScenario(u"westeros", world);
            Chronicle chronicle;
            world.setListener(&chronicle);
            while (world.getStep() < 2000) {
                world.step();
            }
            QCOMPARE(world.getSides().size(), 6U);
            QVERIFY(chronicle.births > 10 * world.getActorCount());
            for (const Cause cause : {Cause::Blow, westeros::POISON, Cause::OldAge}) {
                QVERIFY(chronicle.deaths.count(cause) > 400);
            }
        }
    }

private:
    Registry m_registry = standardRegistry();
};

GRIDWORLD_SUITE(WesterosScenarioTest, gridworld::testing::NoApplication)
#include "westeros_scenario_test.moc"
