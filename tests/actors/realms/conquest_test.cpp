// Sieges, armies, alliances, the league, risings and submission.

#include "realm_worlds.h"
#include "support/suite.h"

#include <gridworld/empires/archer.h>
#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/empires/peasant.h>
#include <gridworld/realms/realm_rules.h>

using namespace gridworld;
using namespace empires;
using namespace fixtures;

namespace {

/// A row of fortresses, in which each side has the next so many. They raise nothing.
World rowOfFortresses(std::initializer_list<std::pair<Color, int>> holdings, std::uint64_t seed = 1) {
    World world = barrenWorld(3, 90, seed);
    int col = 0;
    for (const auto& [side, count] : holdings) {
        for (int index = 0; index < count; ++index, col += 3) {
            world.add<Fortress>({0, col}, side);
        }
    }
    return world;
}

/// Gives the first @p count fortresses of @p from to @p to.
void handOver(World& world, Color from, Color to, int count) {
    for (Fortress* fortress : world.getActorsOfType<Fortress>()) {
        if (count > 0 && fortress->getColor() == from) {
            fortress->setColor(to);
            --count;
        }
    }
}

void batter(Actor& attacker, Actor& fortress, int blows) {
    for (int blow = 0; blow < blows; ++blow) {
        attacker.strike(fortress, Soldier::DAMAGE);
    }
}

}  // namespace

class ConquestTest : public QObject {
    Q_OBJECT

private slots:
    void aFortressChangesHandsWithHalfItsWallsAndRemembersItsFirstOwner() {
        World world = barrenWorld(3, 9);
        world.getParameters().set(realms::walls, 10);
        auto& fortress = world.add<Fortress>({1, 4}, Color::BLUE);
        auto& red = world.add<FootSoldier>({1, 3}, Color::RED);
        batter(red, fortress, 9);
        red.strike(fortress, 1000, Cause::Arrow);
        QCOMPARE(fortress.getColor(), Color::BLUE);
        batter(red, fortress, 1);
        QCOMPARE(fortress.getColor(), Color::RED);
        QCOMPARE(fortress.getSiegeDamage(), 5);
        batter(world.add<FootSoldier>({1, 5}, Color::GREEN), fortress, 5);
        QCOMPARE(fortress.getColor(), Color::GREEN);
        QCOMPARE(fortress.getFirstTakenFrom(), Color::BLUE);
        QCOMPARE(drawsOf(world), 0);
    }

    void wallsMendUntilTheyAreWhole() {
        World world = barrenWorld(3, 3);
        world.getParameters().set(realms::walls, 10);
        world.getParameters().set(realms::mendRate, 0.25);
        auto& fortress = world.add<Fortress>({1, 1});
        fortress.setSiegeDamage(2);
        run(world, 4);
        QCOMPARE(fortress.getSiegeDamage(), 1);
        run(world, 20);
        QCOMPARE(fortress.getSiegeDamage(), 0);
    }

    void wallsRepelSoldiersWithTheirChance() {
        constexpr int BLOWS = 800;
        World world = barrenWorld(1, 2);
        world.getParameters().set(realms::walls, 1000);
        world.getParameters().set(realms::repelChance, 0.25);
        auto& fortress = world.add<Fortress>({0, 1}, Color::BLUE);
        int repelled = 0;
        for (int blow = 0; blow < BLOWS; ++blow) {
            batter(world.add<FootSoldier>({0, 0}, Color::RED), fortress, 1);
            repelled += world.countOfSide(Color::RED) == 0 ? 1 : 0;
        }
        QVERIFY(fitsChance(repelled, BLOWS, 0.25));
        QCOMPARE(fortress.getSiegeDamage(), BLOWS);
    }

    void aSideFallsOnlyWithItsLastFortress() {
        World world = rowOfFortresses({{Color::BLUE, 2}});
        world.getParameters().set(realms::walls, 1);
        world.getParameters().set(realms::fallsWithLastFortress, true);
        world.add<Archer>({2, 20}, Color::BLUE);
        auto& red = world.add<FootSoldier>({1, 1}, Color::RED);
        batter(red, *world.getGrid().get({0, 0}), 1);
        QCOMPARE(world.countOfSide(Color::BLUE), 2);
        batter(red, *world.getGrid().get({0, 3}), 1);
        QCOMPARE(world.countOfSide(Color::BLUE), 0);
        QCOMPARE(world.countOnSide<Fortress>(Color::RED), 2);
    }

    void anArmyMarchesTogetherOnceTheTruceIsOverAndItIsLargeEnough() {
        World world = barrenWorld(41, 200);
        world.getParameters().set(realms::supply, 4);
        world.getParameters().set(realms::musterShare, 0.75);
        world.getParameters().set(realms::truce, 30);
        world.add<Fortress>({20, 0}, Color::RED);
        world.add<Fortress>({20, 199}, Color::BLUE);
        const auto& soldier = world.add<FootSoldier>({10, 10}, Color::RED);
        const auto& archer = world.add<Archer>({30, 10}, Color::RED);
        World tooSmall = world;
        world.add<FootSoldier>({20, 15}, Color::RED);

        run(world, 29);
        QVERIFY(!soldier.isInArmy() && !archer.isInArmy());
        run(world, 11);
        QVERIFY(soldier.isInArmy() && archer.isInArmy());
        run(world, 100);
        QVERIFY(soldier.getLocation().getCol() > 100 && archer.getLocation().getCol() > 100);
        run(tooSmall, 140);
        QVERIFY(!tooSmall.getActorsOfType<FootSoldier>().front()->isInArmy());
    }

    void anArcherDoesNotKeepHisArmyFromAFortressOnACape() {
        World world = barrenWorld(1, 9);
        world.getParameters().set(realms::walls, 5);
        world.getParameters().set(realms::musterShare, 1);
        const auto& fortress = world.add<Fortress>({0, 0}, Color::BLUE);
        world.add<Archer>({0, 1}, Color::RED).setInArmy(true);
        world.add<FootSoldier>({0, 2}, Color::RED).setInArmy(true);
        run(world, 30);
        QCOMPARE(fortress.getColor(), Color::RED);
    }

    void anOldPeasantLeaves() {
        World world = barrenWorld(9, 9);
        world.getParameters().set(buildChance, 0);
        world.getParameters().set(realms::leaveAfter, 4, Color::RED);
        world.add<Peasant>({4, 4}, Color::RED);
        run(world, 100);
        QCOMPARE(world.getActorCount(), 0);
    }

    void aStrongerSideRaisesMoreAndHasThickerWalls() {
        const auto raisedWith = [](double strength) {
            World world = barrenWorld(3, 3);
            world.getParameters().set(footSoldierChance, 0.1);
            world.getParameters().set(realms::strength, strength, Color::RED);
            world.add<Fortress>({1, 1});
            int raised = 0;
            for (int step = 0; step < 2000; ++step) {
                world.step();
                for (FootSoldier* soldier : world.getActorsOfType<FootSoldier>()) {
                    soldier->removeSelfFromGrid();
                    ++raised;
                }
            }
            return raised;
        };
        QVERIFY(fitsChance(raisedWith(0.5), 2000, 0.05));
        QVERIFY(fitsChance(raisedWith(2), 4000, 0.1));

        World world = rowOfFortresses({{Color::BLUE, 1}});
        world.getParameters().set(realms::walls, 3);
        world.getParameters().set(realms::strength, 2, Color::BLUE);
        batter(world.add<FootSoldier>({1, 0}, Color::RED), *world.getGrid().get({0, 0}), 5);
        QCOMPARE(world.countOnSide<Fortress>(Color::BLUE), 1);
    }

    void alliesNeverHitEachOtherAndWinTogether() {
        struct Hits : WorldListener {
            int betweenAllies = 0;
            void onHit(const Actor& victim, const Hit& hit) override {
                const bool isByAlly = hit.attacker != nullptr && hit.attacker->isAlliedWith(victim);
                betweenAllies += isByAlly ? 1 : 0;
            }
        } hits;
        World world = realmsWorld(LandForm::Continent, 3);
        world.getParameters().set(realms::leagueChance, 0);
        const std::vector<Color> sides = world.getSides();
        for (std::size_t index = 1; index + 1 < sides.size(); ++index) {
            world.makeAlliance(sides.front(), sides[index]);
        }
        world.setListener(&hits);
        while (world.getOutcome() == Outcome::Undecided && world.getStep() < 5000) {
            world.step();
        }
        QCOMPARE(hits.betweenAllies, 0);
        QVERIFY(world.getWinners().size() > 1);
        QCOMPARE(world.getWinners().size(), world.getSides().size());
        QCOMPARE(world.countOfSide(sides.back()), 0);
    }

    void aLeagueFormsAgainstTheLeaderAndEndsWhenItIsWeak() {
        World world = rowOfFortresses({{Color::RED, 4}, {Color::BLUE, 3}, {Color::GREEN, 3}});
        world.getParameters().set(realms::leagueChance, 1);
        run(world, 3);
        QVERIFY(world.getLeague().empty());

        handOver(world, Color::BLUE, Color::RED, 1);
        world.step();
        QVERIFY(world.areAllied(Color::BLUE, Color::GREEN));
        QVERIFY(!world.areAllied(Color::BLUE, Color::RED));
        handOver(world, Color::RED, Color::BLUE, 2);
        world.step();
        QVERIFY(world.areAllied(Color::BLUE, Color::GREEN));
        handOver(world, Color::RED, Color::GREEN, 1);
        world.step();
        QVERIFY(world.getLeague().empty());
    }

    void aLeagueDoesNotWinTogether() {
        World world = rowOfFortresses({{Color::RED, 4}, {Color::BLUE, 1}, {Color::GREEN, 1}});
        world.getParameters().set(realms::leagueChance, 1);
        world.step();
        handOver(world, Color::RED, Color::BLUE, 4);
        run(world, 2);
        QCOMPARE(world.getOutcome(), Outcome::Undecided);
        QVERIFY(!world.areAllied(Color::BLUE, Color::GREEN));
    }

    void aFallenSideRisesRoundItsOldFortress() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            World world = rowOfFortresses({{Color::RED, 20}, {Color::BLUE, 2}}, seed);
            world.getParameters().set(realms::risingChance, 1);
            run(world, 3);
            QCOMPARE(world.getSides().size(), 2);

            world.getActorsOfType<Fortress>().front()->setFirstTakenFrom(Color::GREEN);
            const Actor& follower = world.add<Banner>({1, 0}, Color::RED);
            world.step();
            const int risen = world.countOnSide<Fortress>(Color::GREEN);
            QVERIFY(risen >= 5 && risen <= 9);
            QCOMPARE(world.getGrid().get({0, 3 * (risen - 1)})->getColor(), Color::GREEN);
            QCOMPARE(follower.getColor(), Color::GREEN);
        }
    }

    void theWeakestSubmitsToItsNeighbourWhenTheLeadStandsStill() {
        World world = rowOfFortresses({{Color::RED, 8}, {Color::BLUE, 4}, {Color::GREEN, 1}});
        world.getParameters().set(realms::submitAfter, 400);
        run(world, 400);
        QCOMPARE(world.getSides().size(), 3);
        run(world, 2);
        QCOMPARE(world.countOnSide<Fortress>(Color::BLUE), 5);
        run(world, 297);
        QCOMPARE(world.getOutcome(), Outcome::Undecided);
        run(world, 4);
        QCOMPARE(world.getWinner(), Color::RED);
    }

    void fortressesThatChangeHandsForEverDoNotPutOffASubmission() {
        World world = rowOfFortresses({{Color::RED, 7}, {Color::BLUE, 3}});
        world.getParameters().set(realms::submitAfter, 100);
        while (world.getOutcome() == Outcome::Undecided && world.getStep() < 1000) {
            if (world.getStep() % 40 == 10) {
                handOver(world, Color::BLUE, Color::RED, 2);
            } else if (world.getStep() % 40 == 30) {
                handOver(world, Color::RED, Color::BLUE, 2);
            }
            world.step();
        }
        QCOMPARE(world.getWinner(), Color::RED);
        QVERIFY(world.getStep() >= 300 && world.getStep() <= 302);
    }

    void aWarHasAtMostTwoLeaguesAndTwoRisingsAndNoStrangers() {
        for (std::uint64_t seed = 0; seed < 9; ++seed) {
            World world = realmsWorld(static_cast<LandForm>(seed % 3), seed);
            const std::vector<Color> founders = world.getSides();
            NoteList notes;
            world.setListener(&notes);
            while (world.getOutcome() == Outcome::Undecided && world.getStep() < 8000) {
                world.step();
            }
            QCOMPARE(world.getOutcome(), Outcome::Won);
            QVERIFY(notes.count("capture") > 10);
            QVERIFY(notes.count("truce-ended") > 1 && notes.count("truce-ended") <= std::ssize(founders));
            QVERIFY(notes.count("league") <= 2 && notes.count("rising") <= 2);
            QCOMPARE(world.getPastAndPresentSides().size(), founders.size());
        }
    }
};

GRIDWORLD_SUITE(ConquestTest, QCoreApplication)
#include "conquest_test.moc"
