// The forest, spacing, supply, marching, revolts, and the scenario.

#include "realm_worlds.h"
#include "support/suite.h"

#include <gridworld/empires/archer.h>
#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/empires/horseman.h>
#include <gridworld/empires/peasant.h>
#include <gridworld/empires/rules.h>
#include <gridworld/realms/realm_rules.h>

using namespace gridworld;
using namespace empires;
using namespace fixtures;

namespace {

/// A world whose fortresses raise nothing, and whose soldiers march after one corner.
World quietWorld(int rows, int cols) {
    World world = barrenWorld(rows, cols);
    world.getParameters().set(realms::marchAfter, 1);
    return world;
}

/// Red has a row of @p fortresses, each with a banner below it, and blue has one fortress.
World greatEmpire(int fortresses, std::uint64_t seed) {
    World world = quietWorld(5, 60);
    world.getRandom() = Random(seed);
    for (int index = 0; index < fortresses; ++index) {
        world.add<Fortress>({0, 3 * index});
        world.add<Banner>({1, 3 * index}, Color::RED);
    }
    world.add<Fortress>({4, 59}, Color::BLUE);
    return world;
}

}  // namespace

class RealmsTest : public QObject {
    Q_OBJECT

private slots:
    void aForestEndsAHorsemansRide() {
        World world = quietWorld(1, 12);
        world.getGrid().setGround({0, 3}, GroundKind::FOREST);
        world.getGrid().setGround({0, 5}, GroundKind::FOREST);
        world.add<Fortress>({0, 11}, Color::BLUE);
        QCOMPARE(trailOf(world.add<Horseman>({0, 0}), 5), "(0, 0) (0, 2) (0, 3) (0, 5) (0, 7)");
    }

    void aForestHalvesAnArchersChance() {
        int hits = 0;
        for (std::uint64_t seed = 0; seed < 2000; ++seed) {
            World world(BoundedGrid(1, 2), Random(seed));
            world.getParameters().set(hitChance, 0.8);
            world.getGrid().setGround({0, 1}, GroundKind::FOREST);
            world.add<Archer>({0, 0});
            world.add<Banner>({0, 1}, Color::BLUE);
            world.step();
            hits += 2 - world.getActorCount();
        }
        QVERIFY(fitsChance(hits, 2000, 0.4));
    }

    void aPeasantKeepsHisDistanceFromAnyFortress() {
        for (const int gap : {2, 3}) {
            World world = quietWorld(9, 9);
            world.getParameters().set(buildChance, 1);
            world.getParameters().set(realms::spacing, 2, Color::RED);
            world.add<Peasant>({4, 4});
            world.add<Fortress>({4 + gap, 4 + gap}, Color::BLUE);
            world.step();
            QCOMPARE(world.countOnSide<Fortress>(Color::RED), gap - 2);
        }
    }

    void supplyLimitsAnEmpiresUnits() {
        World world(30, 30);
        world.getParameters().set(peasantChance, 0);
        world.getParameters().set(realms::supply, 4);
        world.add<Fortress>({5, 5});
        world.add<Fortress>({20, 20});
        run(world, 400);
        QCOMPARE(world.countOfSide(Color::RED), 10);
    }

    void aSoldierMarchesThroughTheFordAndAttacksWhatIsInHisWay() {
        World world = quietWorld(5, 5);
        for (int row = 0; row < 5; ++row) {
            world.getGrid().setGround({row, 2}, row == 4 ? GroundKind::FORD : GroundKind::WATER);
        }
        world.add<Fortress>({0, 3}, Color::BLUE);
        world.add<Banner>({4, 2}, Color::BLUE);
        QCOMPARE(trailOf(world.add<FootSoldier>({0, 1}), 9),
                 "(0, 1) (1, 1) (2, 1) (3, 1) (4, 2) (3, 3) (2, 3) (1, 3) (0, 3)");
        QCOMPARE(world.getWinner(), Color::RED);
    }

    void withNoFortressLeftASoldierHuntsTheLastEnemy() {
        World world = quietWorld(20, 20);
        world.add<FootSoldier>({0, 0});
        world.add<Banner>({19, 7}, Color::BLUE);
        run(world, 20);
        QCOMPARE(world.getWinner(), Color::RED);
    }

    void aFarProvinceRevoltsWithItsUnits() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            World world = greatEmpire(20, seed);
            world.getParameters().set(realms::revoltChance, 1, Color::RED);
            NoteList list;
            world.setListener(&list);
            world.step();
            QCOMPARE(list.notes.size(), 1);
            const ChronicleNote& note = list.notes.front();
            QVERIFY(note.event == u"revolt" && note.other == Color::RED);
            QVERIFY(note.place == Location(0, 0) || note.place == Location(0, 57));
            const int fortresses = world.countOnSide<Fortress>(note.side.value());
            QVERIFY(fortresses >= 6 && fortresses <= 11);
            QCOMPARE(world.countOfSide(note.side.value()), 2 * fortresses);
            QCOMPARE(world.getSides().size(), 3);
        }
    }

    void onlyAGreatEmpireRevoltsAndEachRevoltHalvesTheChance() {
        World small = greatEmpire(11, 1);
        small.getParameters().set(realms::revoltChance, 1);
        run(small, 20);
        QCOMPARE(small.getSides().size(), 2);

        int secondRevolts = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            World world = greatEmpire(20, seed);
            world.getParameters().set(realms::revoltChance, 1);
            world.step();
            std::ranges::for_each(world.getActors(), [](Actor* actor) { actor->setColor(Color::RED); });
            world.step();
            secondRevolts += static_cast<int>(world.getSides().size()) - 1;
        }
        QVERIFY(fitsChance(secondRevolts, 400, 0.5));
    }

    void aDozenEmpiresStartWellApart() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const World world = realmsWorld(static_cast<LandForm>(seed % 3), seed);
            QCOMPARE(world.getSides().size(), 12);
            for (const Actor* fortress : world.getActors()) {
                QVERIFY(world.getGrid().getNeighborsWithin(fortress->getLocation(), 5).empty());
            }
        }
    }

    void warsEndOnEveryKindOfLandAndACopyMarchesAlike() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            World world = realmsWorld(static_cast<LandForm>(seed % 3), seed);
            run(world, 400);
            World copy = world;
            run(world, 60);
            run(copy, 60);
            QCOMPARE(contentsOf(copy), contentsOf(world));
            while (world.getOutcome() == Outcome::Undecided && world.getStep() < 5000) {
                world.step();
            }
            QCOMPARE(world.getOutcome(), Outcome::Won);
        }
    }
};

GRIDWORLD_SUITE(RealmsTest, QCoreApplication)
#include "realms_test.moc"
