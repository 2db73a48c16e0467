#include "realm_worlds.h"
#include "support/suite.h"

#include <set>

using namespace gridworld;
using namespace fixtures;

namespace {

World openSea(int rows, int cols) {
    World world(rows, cols);
    for (int cell = 0; cell < rows * cols; ++cell) {
        world.getGrid().setGround({cell / cols, cell % cols}, GroundKind::WATER);
    }
    return world;
}

void raiseLand(World& world, Location corner, int rows, int cols, const GroundKind& kind = GroundKind::PLAIN) {
    for (int cell = 0; cell < rows * cols; ++cell) {
        world.getGrid().setGround({corner.getRow() + (cell / cols), corner.getCol() + (cell % cols)}, kind);
    }
}

bool canWalk(const World& world, Location from, Location to) {
    std::set<Location> seen{from};
    std::vector<Location> open{from};
    while (!open.empty()) {
        const Location cell = open.back();
        open.pop_back();
        for (const Location next : world.getGrid().getValidAdjacentLocations(cell)) {
            if (seen.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return seen.contains(to);
}

}  // namespace

class SeaLanesTest : public QObject {
    Q_OBJECT

private slots:
    void everySizeableIslandIsJoinedAndNoEmpireStartsAtSea() {
        Random random(5);
        for (int round = 0; round < 30; ++round) {
            World world = openSea(40, 60);
            std::vector<Location> islands;
            for (int count = 0; count < 7; ++count) {
                islands.emplace_back(random.nextInt(32), random.nextInt(52));
                raiseLand(world, islands.back(), 3 + random.nextInt(5), 4 + random.nextInt(4));
            }
            realmsRegistry().setUpScenario(u"realms", world);
            for (const Location island : islands) {
                QVERIFY(canWalk(world, islands.front(), island));
            }
            for (const Actor* fortress : world.getActors()) {
                QVERIFY(world.getGrid().getGround(fortress->getLocation()) == GroundKind::PLAIN);
            }
        }
    }

    void anIsletGetsNoLane() {
        World world = openSea(20, 40);
        raiseLand(world, {2, 2}, 15, 15);
        raiseLand(world, {8, 30}, 2, 2);
        realmsRegistry().setUpScenario(u"realms", world);
        QCOMPARE(world.getGrid().countValidCells(), (15 * 15) + 4);
    }

    void aNarrowNeckGetsASecondWay() {
        World world = openSea(24, 50);
        raiseLand(world, {2, 2}, 20, 20);
        raiseLand(world, {2, 28}, 20, 20);
        raiseLand(world, {5, 22}, 1, 6);
        realmsRegistry().setUpScenario(u"realms", world);
        raiseLand(world, {5, 22}, 1, 6, GroundKind::MOUNTAIN);
        QVERIFY(canWalk(world, {10, 10}, {10, 40}));
    }

    void theNumberOfEmpiresFollowsFromTheLand() {
        const auto empiresIn = [](int seaRows, int landRows) {
            World world = openSea(seaRows, 60);
            raiseLand(world, {0, 0}, landRows, 60);
            realmsRegistry().setUpScenario(u"realms", world);
            return world.getSides().size();
        };
        QCOMPARE(empiresIn(20, 20), 12);
        QCOMPARE(empiresIn(200, 20), 12);
        QCOMPARE(empiresIn(200, 7), 6);
        QCOMPARE(empiresIn(200, 57), 24);
    }
};

GRIDWORLD_SUITE(SeaLanesTest, QCoreApplication)
#include "sea_lanes_test.moc"
