#include "sides/provinces.h"
#include "support/testing.h"

#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/limits.h>
#include <gridworld/standard_registry.h>

using namespace gridworld;
using empires::Fortress;

class ProvincesTest : public QObject {
    Q_OBJECT

    Registry m_registry = standardRegistry();

    std::optional<Color> ownerOf(const World& world, Location cell) const {
        return host::Provinces(world, m_registry).ownerOf(cell);
    }

private slots:
    void onlyStrongholdsHoldLand() {
        World world(1, 40);
        world.add<empires::FootSoldier>({0, 20}, Color::GREEN);
        QVERIFY(host::Provinces(world, m_registry).isEmpty());
        world.add<Fortress>({0, 0}, Color::RED);
        world.add<Fortress>({0, 9}, Color::BLUE);
        const std::map<Color, std::int64_t> expected{{Color::RED, 5}, {Color::BLUE, 35}};
        QCOMPARE(host::Provinces(world, m_registry).landBySide(), expected);
    }

    void theWayByLandCountsHoweverFar() {
        World world(300, 5);
        for (int row = 0; row < 299; ++row) {
            world.getGrid().setGround({row, 1}, GroundKind::WATER);
        }
        world.add<Fortress>({0, 0}, Color::RED);
        world.add<Fortress>({299, 4}, Color::BLUE);
        QCOMPARE(ownerOf(world, {0, 2}), Color::BLUE);
        world.getGrid().setGround({1, 1}, GroundKind::FORD);
        QCOMPARE(ownerOf(world, {0, 2}), Color::RED);
    }

    void anIslandGoesToTheShortestCrossing() {
        World world(1, 12);
        for (const int col : {1, 2, 4}) {
            world.getGrid().setGround({0, col}, GroundKind::WATER);
        }
        world.add<Fortress>({0, 0}, Color::RED);
        world.add<Fortress>({0, 11}, Color::BLUE);
        QCOMPARE(ownerOf(world, {0, 3}), Color::BLUE);
    }

    void provincesWrapRoundATorusAndReachFarStrongholds() {
        World torus(TorusGrid(1, 20));
        torus.add<Fortress>({0, 0}, Color::RED);
        torus.add<Fortress>({0, 10}, Color::BLUE);
        QCOMPARE(ownerOf(torus, {0, 18}), Color::RED);

        World open(UnboundedGrid(5, 5));
        open.add<Fortress>({0, 0}, Color::RED);
        open.add<Fortress>({0, -limits::MAX_COORDINATE}, Color::BLUE);
        QCOMPARE(ownerOf(open, {1, 1}), Color::RED);
        QCOMPARE(ownerOf(open, {1, 3 - limits::MAX_COORDINATE}), Color::BLUE);
    }

    void keptProvincesEqualFreshOnes() {
        for (const GridShape& shape : std::vector<GridShape>{BoundedGrid(13, 17), TorusGrid(9, 14), TorusGrid(2, 9)}) {
            World world(shape, Random(5));
            Random random(11);
            for (int round = 0; round < 300; ++round) {
                for (int change = 0; change <= round % 3; ++change) {
                    const Location cell(random.nextInt(shape.getRows()), random.nextInt(shape.getCols()));
                    const std::vector<Actor*> actors = world.getActors();
                    if (random.chance(0.1)) {
                        world.getGrid().setGround(cell, random.chance(0.7) ? GroundKind::WATER : GroundKind::PLAIN);
                    } else if (actors.size() > 5 || (!actors.empty() && !world.getGrid().isValid(cell))) {
                        random.pick(actors)->removeSelfFromGrid();
                    } else if (!actors.empty() && random.chance(0.3)) {
                        random.pick(actors)->moveTo(cell);
                    } else if (world.getGrid().isValid(cell)) {
                        world.add<Fortress>(cell, getSideColor(random.nextInt(4)));
                    }
                }
                const World copy = world;
                const host::Provinces kept(world, m_registry);
                const host::Provinces fresh(copy, m_registry);
                QCOMPARE(kept.landBySide(), fresh.landBySide());
                for (int index = 0; index < shape.getRows() * shape.getCols(); ++index) {
                    const Location cell(index / shape.getCols(), index % shape.getCols());
                    QVERIFY(kept.ownerOf(cell) == fresh.ownerOf(cell));
                }
            }
        }
    }

    void generatedUnitsJoinTheirNearestFortress() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            World world(BoundedGrid(30, 40), Random(seed));
            GridGenerator{.chances = {{"Archer", 0.02}}, .counts = {{"FootSoldier", 40}, {"Fortress", 5}}}.fill(
                world, m_registry);
            QCOMPARE(world.getSides().size(), 5U);
            for (const Actor* actor : world.getActors()) {
                QCOMPARE(ownerOf(world, actor->getLocation()), actor->getColor());
            }
        }
    }
};

GRIDWORLD_SUITE(ProvincesTest, QCoreApplication)
#include "provinces_test.moc"
