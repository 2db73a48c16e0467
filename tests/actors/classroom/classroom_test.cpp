#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/classroom/chameleon_critter.h>
#include <gridworld/classroom/crab_critter.h>
#include <gridworld/classroom/rock_hound.h>
#include <gridworld/classroom/spiral_bug.h>
#include <gridworld/flower.h>
#include <gridworld/rock.h>
#include <gridworld/standard_registry.h>

using namespace gridworld;
using namespace classroom;
using namespace fixtures;

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void defaults() {
        QCOMPARE(BoxBug().getSideLength(), 3);
        QCOMPARE(SpiralBug().getSideLength(), 3);
        QCOMPARE(BoxBug().getColor(), Color::RED);
        QCOMPARE(SpiralBug().getColor(), Color::RED);
        QCOMPARE(ChameleonCritter().getColor(), Color::BLUE);
        QCOMPARE(CrabCritter().getColor(), Color::RED);
        QCOMPARE(RockHound().getColor(), Color::BLUE);
    }

    void aBoxBugTracesASquare() {
        World world;
        auto& bug = world.add<BoxBug>({2, 0}, 2);
        const QString lap = "(1, 0) (0, 0) (0, 0) (0, 1) (0, 2) (0, 2) (1, 2) (2, 2) (2, 2) (2, 1) (2, 0) (2, 0)";
        QCOMPARE(trailOf(bug, 12), lap);
        QCOMPARE(trailOf(bug, 12), lap);
        QCOMPARE(world.countOfType(typeid(Flower)), 7);
    }

    void aBoxBugTakesAColor() {
        QCOMPARE(BoxBug(Color::CYAN).getColor(), Color::CYAN);
        QCOMPARE(BoxBug(Color::CYAN).getSideLength(), 3);
        QCOMPARE(SpiralBug(Color::CYAN, 5).getSideLength(), 5);
    }

    void aBlockedBoxBugStartsAWholeNewSide() {
        World world;
        QCOMPARE(trailOf(world.add<BoxBug>({1, 0}), 7), "(0, 0) (0, 0) (0, 1) (0, 2) (0, 3) (0, 3) (1, 3)");
    }

    void aSpiralBugsSideGrowsAtEveryCorner() {
        World world;
        auto& bug = world.add<SpiralBug>({5, 5}, 1);
        world.add<Rock>({6, 7});
        QCOMPARE(trailOf(bug, 8), "(4, 5) (4, 5) (4, 6) (4, 7) (4, 7) (5, 7) (5, 7) (5, 6)");
        QCOMPARE(bug.getSideLength(), 4);
    }

    void aChameleonTakesAColorAndFacesWhereItGoes() {
        World world = javaWorld(3, 3);
        auto& chameleon = world.add<ChameleonCritter>({1, 1});
        world.add<Flower>({0, 1}, Color::YELLOW);
        world.add<Flower>({2, 1}, Color::GREEN);
        chameleon.act();
        QCOMPARE(chameleon.toString(), "ChameleonCritter[location=(1, 0), direction=270, color=#00ff00]");
        QCOMPARE(world.getActorCount(), 3);
        QCOMPARE(drawsOf(world), 2);
    }

    void aChameleonWithNowhereToGoFacesEast() {
        World world(1, 1);
        world.add<ChameleonCritter>({0, 0});
        world.step();
        QCOMPARE(contentsOf(world), QStringList{"ChameleonCritter[location=(0, 0), direction=90, color=#0000ff]"});
        QCOMPARE(drawsOf(world), 0);
    }

    void aChameleonFacesAcrossTheSeamOfATorus() {
        World world{TorusGrid(5, 5)};
        auto& chameleon = world.add<ChameleonCritter>({0, 0});
        chameleon.makeMove({4, 4});
        QCOMPARE(chameleon.getDirection(), Location::NORTHWEST);
    }

    void aCrabEatsInFrontAndWalksSideways() {
        World world = javaWorld(3, 3);
        auto& crab = world.add<CrabCritter>({1, 1});
        crab.setDirection(Location::EAST);
        for (const Location cell : LocationList{{0, 2}, {1, 2}, {1, 0}, {0, 0}}) {
            world.add<Flower>(cell);
        }
        world.add<Rock>({2, 2});
        QCOMPARE(cellsOf(crab.getActors()), "(1, 2) (0, 2) (2, 2)");
        QCOMPARE(cellsOf(crab.getMoveLocations()), "(0, 1) (2, 1)");
        crab.act();
        QCOMPARE(cellsOf(world.getActors()), "(0, 0) (1, 0) (2, 1) (2, 2)");
        QCOMPARE(crab.getDirection(), Location::EAST);
        QCOMPARE(drawsOf(world), 1);
    }

    void aCrabThatCannotWalkTurnsByOneDraw() {
        World world = javaWorld(1, 1);
        auto& crab = world.add<CrabCritter>({0, 0});
        for (const int direction : {90, 180, 90, 0, 90}) {
            world.step();
            QCOMPARE(crab.getDirection(), direction);
        }
        QCOMPARE(drawsOf(world), 5);
    }

    void aCrabOnATinyTorusEatsEachNeighbourOnceAndNeverItself() {
        World world{TorusGrid(1, 2)};
        auto& crab = world.add<CrabCritter>({0, 0});
        world.add<Flower>({0, 1});
        QCOMPARE(cellsOf(crab.getActors()), "(0, 1)");
        QCOMPARE(trailOf(crab, 2), "(0, 1) (0, 0)");
    }

    void aRockHoundEatsOnlyRocks() {
        World world(2, 2);
        auto& hound = world.add<RockHound>({0, 0});
        world.add<Flower>({0, 1});
        world.add<Bug>({1, 0});
        world.add<Rock>({1, 1});
        hound.act();
        QCOMPARE(hound.getLocation(), Location(1, 1));
        QCOMPARE(world.getActorCount(), 3);
    }

    void theScenariosHaveTheirCasts() {
        const Registry registry = standardRegistry();
        for (const auto& [name, star] : {std::pair{u"bugs", &typeid(BoxBug)}, {u"critters", &typeid(CrabCritter)}}) {
            const Scenario& scenario = registry.getScenario(name);
            World world(scenario.rows, scenario.cols);
            registry.setUpScenario(name, world);
            QVERIFY(world.countOfType(*star) > 0);
            QVERIFY(world.countOfType(typeid(Rock)) > 0);
            QVERIFY(world.getSides().empty());
        }
    }

    void theScenariosRunOnOddGrids() {
        const Registry registry = standardRegistry();
        const std::vector<GridShape> shapes{BoundedGrid(1, 1), TorusGrid(1, 300), TorusGrid(150, 2), BoundedGrid(3, 99),
                                            UnboundedGrid(17, 13)};
        for (const auto* name : {u"bugs", u"critters"}) {
            for (const GridShape& shape : shapes) {
                World world(shape);
                registry.setUpScenario(name, world);
                QCOMPARE(errorOf([&] { run(world, 100); }), "(nothing thrown)");
            }
        }
    }
};

GRIDWORLD_SUITE(ClassroomTest, gridworld::testing::NoApplication)
#include "classroom_test.moc"
