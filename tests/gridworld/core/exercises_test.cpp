#include "gridworld/exercises/bluster_critter.h"
#include "gridworld/exercises/dancing_bug.h"
#include "gridworld/exercises/jumper.h"
#include "gridworld/exercises/king_crab.h"
#include "gridworld/exercises/sparse_grid.h"
#include "gridworld/exercises/z_bug.h"
#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/registry.h>
#include <gridworld/rock.h>

using namespace gridworld;
using namespace fixtures;

/// The case study's exercises, written as a student would, with the public headers alone.
class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void aZBugTracesAZAndStops() {
        World world;
        QCOMPARE(trailOf(world.add<ZBug>({0, 0}, 2), 8), "(0, 1) (0, 2) (1, 1) (2, 0) (2, 1) (2, 2) (2, 2) (2, 2)");
        QCOMPARE(world.countOfType(typeid(Flower)), 6);
    }

    void aDancingBugRepeatsItsTurnsEvenInACopy() {
        World world;
        QCOMPARE(trailOf(world.add<DancingBug>({5, 5}, std::vector{2, 0, 1}), 2), "(5, 6) (5, 7)");
        World copy = world;
        QCOMPARE(trailOf(*copy.getGrid().get({5, 7}), 3), "(6, 8) (7, 7) (8, 6)");
    }

    void aJumperClearsRocksButCannotLandOnThem() {
        World world;
        world.add<Rock>({3, 0});
        world.add<Flower>({2, 0});
        world.add<Rock>({0, 0});
        QCOMPARE(trailOf(world.add<Jumper>({4, 0}), 4), "(2, 0) (2, 0) (0, 2) (0, 2)");
        QCOMPARE(world.getActorCount(), 3);
    }

    void aBlusterCritterLooksTwoCellsOut() {
        World world(6, 6);
        auto& critter = world.add<BlusterCritter>({2, 2}, 2);
        world.add<Critter>({0, 0});
        world.add<Critter>({5, 2});
        while (const auto cell = world.getRandomEmptyLocation()) {
            world.add<Rock>(*cell);
        }
        QCOMPARE(critter.getActors().size(), 24);
        world.step();
        QCOMPARE(critter.getColor(), Color(10, 10, 255));
        world.add<Critter>({4, 4});
        world.step();
        QCOMPARE(critter.getColor(), Color(0, 0, 245));
    }

    void aKingCrabPushesItsNeighboursAway() {
        World world;
        auto& crab = world.add<KingCrab>({2, 1});
        const Actor& cornered = world.add<Rock>({1, 0});
        const Actor& ahead = world.add<Rock>({1, 1});
        const Actor& aside = world.add<Flower>({1, 2});
        crab.act();
        QVERIFY(!cornered.isInGrid());
        QCOMPARE(ahead.getLocation(), Location(0, 1));
        QCOMPARE(aside.getLocation(), Location(0, 3));
    }

    void aSparseGridIsRegisteredAndUsed() {
        Registry registry;
        registry.addGridKind(sparseGrid());
        World world(GridShape(registry.getGridKind(u"sparse"), 8000, 8000));
        QCOMPARE(trailOf(world.add<Bug>({1, 7999}), 2), "(0, 7999) (0, 7999)");
        QCOMPARE(cellsOf(World(world).getGrid().getOccupiedLocations()), "(0, 7999) (1, 7999)");
        VERIFY_CONTAINS(errorOf([&] { world.getGrid().get({0, 8000}); }), "(0, 8000) is outside");
    }
};

GRIDWORLD_SUITE(ExercisesTest, gridworld::testing::NoApplication)
#include "exercises_test.moc"
