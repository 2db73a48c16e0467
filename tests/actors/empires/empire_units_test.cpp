#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/empires/archer.h>
#include <gridworld/empires/foot_soldier.h>
#include <gridworld/empires/fortress.h>
#include <gridworld/empires/horseman.h>
#include <gridworld/empires/peasant.h>
#include <gridworld/empires/rules.h>
#include <gridworld/standard_registry.h>

#include <map>

using namespace gridworld;
using namespace empires;
using namespace fixtures;

namespace {

constexpr int TRIALS = 40000;
const QString SPIRAL = "(4, 5) (4, 5) (4, 6) (4, 6) (5, 6) (6, 6) (6, 6) (6, 5) (6, 4) (6, 4) (5, 4) (4, 4) (3, 4)";

/// What a fortress raises in so many acts, when each unit is taken away at once.
struct Levy {
    std::map<QString, int> byType;
    std::map<std::pair<Location, int>, int> byPost;
    int total = 0;
};

Levy raiseLevy(QStringView rules) {
    const Registry registry = standardRegistry();
    World world(3, 3);
    registry.applyRuleSet(rules, world.getParameters());
    world.add<Fortress>({1, 1});
    Levy levy;
    for (int trial = 0; trial < TRIALS; ++trial) {
        world.step();
        for (Actor* unit : world.getGrid().getNeighbors({1, 1})) {
            ++levy.byType[registry.findType(typeid(*unit))->getName()];
            ++levy.byPost[{unit->getLocation(), unit->getDirection()}];
            ++levy.total;
            unit->removeSelfFromGrid();
        }
    }
    return levy;
}

}  // namespace

class EmpireUnitsTest : public QObject {
    Q_OBJECT

private slots:
    void everyUnitIsRedAndHoldsASide() {
        const Registry registry = standardRegistry();
        World world;
        for (const auto* name : {u"Fortress", u"FootSoldier", u"Horseman", u"Archer", u"Peasant"}) {
            registry.getType(name).place(world, *world.getRandomEmptyLocation());
        }
        QCOMPARE(world.countOfSide(Color::RED), 5);
        QCOMPARE(registry.getType(u"Fighter").getName(), "FootSoldier");
        QCOMPARE(registry.getType(u"Peasent").getName(), "Peasant");
    }

    void aFootSoldierSpiralsAndLeavesNoFlowers() {
        World world;
        QCOMPARE(trailOf(world.add<FootSoldier>({5, 5}), 13), SPIRAL);
        QCOMPARE(world.getActorCount(), 1);
        QCOMPARE(drawsOf(world), 0);
    }

    void aFootSoldierEntersFlowersAndEnemiesOnly_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<bool>("sameColor");
        QTest::addColumn<bool>("enters");
        QTest::newRow("own flower") << "Flower" << true << true;
        QTest::newRow("other flower") << "Flower" << false << true;
        QTest::newRow("rock") << "Rock" << false << false;
        QTest::newRow("friend") << "Peasant" << true << false;
        QTest::newRow("enemy") << "Horseman" << false << true;
        QTest::newRow("enemy fortress") << "Fortress" << false << true;
        QTest::newRow("bug of his colour") << "Bug" << true << false;
        QTest::newRow("other bug") << "Bug" << false << true;
    }

    void aFootSoldierEntersFlowersAndEnemiesOnly() {
        QFETCH(QString, type);
        QFETCH(bool, sameColor);
        QFETCH(bool, enters);
        World world;
        Actor& other = standardRegistry().getType(type).place(world, {0, 0});
        other.setColor(sameColor ? Color::RED : Color::BLUE);
        auto& soldier = world.add<FootSoldier>({1, 0});
        soldier.act();
        QCOMPARE(other.isInGrid(), !enters);
        QCOMPARE(soldier.getLocation(), Location(enters ? 0 : 1, 0));
        QCOMPARE(soldier.getDirection(), enters ? Location::NORTH : Location::EAST);
    }

    void aBlowThatDoesNotKillCountsAsTheAdvance() {
        World world;
        auto& veteran = world.add<Veteran>({0, 0}, Color::BLUE);
        auto& soldier = world.add<FootSoldier>({1, 0});
        QCOMPARE(trailOf(soldier, 2), "(1, 0) (1, 0)");
        QCOMPARE(veteran.getHealth(), 30.0);
        QCOMPARE(soldier.getDirection(), Location::EAST);

        soldier.setDirection(Location::NORTH);
        soldier.move();
        QCOMPARE(trailOf(soldier, 1), "(0, 0)");
        QCOMPARE(world.getWinner(), Color::RED);
    }

    void aSoldierCornersAtAWallAndCrossesASeam() {
        World walled;
        QCOMPARE(trailOf(walled.add<FootSoldier>({0, 0}), 2), "(0, 0) (0, 1)");
        World torus{TorusGrid(5, 5)};
        torus.add<Banner>({4, 0}, Color::BLUE);
        QCOMPARE(trailOf(torus.add<FootSoldier>({0, 0}), 1), "(4, 0)");
    }

    void aHorsemanAdvancesTwiceAKillOrNot() {
        for (const bool enemies : {false, true}) {
            World world;
            if (enemies) {
                world.add<Banner>({5, 6}, Color::BLUE);
                world.add<Banner>({6, 6}, Color::BLUE);
            }
            QCOMPARE(trailOf(world.add<Horseman>({5, 5}), 9),
                     "(4, 5) (4, 6) (6, 6) (6, 6) (6, 4) (6, 4) (4, 4) (3, 4) (3, 6)");
            QCOMPARE(world.getActorCount(), 1);
        }
    }

    void aPeasantSpiralsAndDrawsOnceAMove() {
        World world = javaWorld(10, 10);
        world.getParameters().set(buildChance, 0);
        QCOMPARE(trailOf(world.add<Peasant>({5, 5}), 13), SPIRAL);
        QCOMPARE(drawsOf(world), 9);
        QCOMPARE(world.getActorCount(), 1);
    }

    void aPeasantNeverAttacksAndBuildsWhereHeStood() {
        World world;
        world.getParameters().set(buildChance, 1, Color::GREEN);
        world.add<Banner>({0, 0}, Color::BLUE);
        world.add<Flower>({1, 1});
        QCOMPARE(trailOf(world.add<Peasant>({1, 0}, Color::GREEN), 2), "(1, 0) (1, 1)");
        QCOMPARE(world.getGrid().get({1, 0})->toString(), "Fortress[location=(1, 0), direction=0, color=#00ff00]");
        QCOMPARE(world.countOfSide(Color::BLUE), 1);
    }

    void aPeasantBuildsOnceInThirtyMoves() {
        World world{TorusGrid(2, 1)};
        auto& peasant = world.add<Peasant>({0, 0});
        int built = 0;
        for (int trial = 0; trial < TRIALS; ++trial) {
            const Location from = peasant.getLocation();
            peasant.move();
            built += world.getGrid().remove(from) != nullptr ? 1 : 0;
        }
        QVERIFY(fitsChance(built, TRIALS, 1.0 / 30));
    }

    void anArcherDrawsForEveryNeighbourAndHitsOnlyEnemies() {
        World world = javaWorld(3, 3);
        world.getParameters().set(hitChance, 0.7);
        auto& archer = world.add<Archer>({1, 1});
        world.add<Banner>({0, 1}, Color::BLUE);  // The first draw, 0.728, is the only miss.
        world.add<Banner>({0, 2}, Color::RED);
        world.add<Rock>({1, 2});
        world.add<Fortress>({2, 2}, Color::BLUE);
        world.add<Flower>({2, 1});
        archer.act();
        QCOMPARE(cellsOf(world.getActors()), "(0, 0) (0, 1) (0, 2) (1, 2) (2, 1)");
        QCOMPARE(drawsOf(world), 6);
    }

    void anArrowTakesTenAndAFreedCellCountsAsEmpty() {
        World world(1, 2);
        world.getParameters().set(hitChance, 1);
        world.add<Veteran>({0, 1}, Color::BLUE);
        QCOMPARE(trailOf(world.add<Archer>({0, 0}), 5), "(0, 0) (0, 0) (0, 0) (0, 0) (0, 1)");
    }

    void anArcherHitsOnceInEight() {
        World world(1, 2);
        auto& archer = world.add<Archer>({0, 0});
        int hits = 0;
        for (int trial = 0; trial < TRIALS; ++trial) {
            archer.moveTo({0, 0});
            world.add<Banner>({0, 1}, Color::BLUE);
            world.step();
            hits += 1 - world.countOfSide(Color::BLUE);
        }
        QVERIFY(fitsChance(hits, TRIALS, 1.0 / 8));
    }

    void aFortressWithNoRoomDoesNothing() {
        World world(1, 2);
        world.add<Fortress>({0, 0});
        world.add<Banner>({0, 1}, Color::BLUE);
        run(world, 50);
        QCOMPARE(world.getActorCount(), 2);
        QCOMPARE(drawsOf(world), 0);
    }

    void aFortressHoldsOneDrawAgainstTheRunningSum() {
        const auto verifyRecruit = [](Placement where, const QString& expected, int draws) {
            World world = javaWorld(3, 3);
            world.getParameters().set(footSoldierChance, 0.7);
            world.getParameters().set(placement, where);
            world.add<Fortress>({1, 1}, Color::GREEN);
            world.step();
            QCOMPARE(world.getActorCount(), 2);
            QCOMPARE(world.getGrid().getNeighbors({1, 1}).front()->toString(), expected);
            QCOMPARE(drawsOf(world), draws);
        };
        verifyRecruit(Placement::Random, "Horseman[location=(2, 0), direction=90, color=#00ff00]", 3);
        verifyRecruit(Placement::First, "Horseman[location=(0, 1), direction=0, color=#00ff00]", 1);
    }

    void aFortressRaisesUnitsByItsRuleSet_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<double>("horsemen");
        QTest::addColumn<int>("posts");
        QTest::newRow("default") << "default" << 0.04 << 8 * 4;
        QTest::newRow("classic") << "classic" << 0.025 << 1;
    }

    void aFortressRaisesUnitsByItsRuleSet() {
        QFETCH(QString, rules);
        QFETCH(double, horsemen);
        QFETCH(int, posts);
        Levy levy = raiseLevy(rules);
        QVERIFY(fitsChance(levy.byType["FootSoldier"], TRIALS, 0.1));
        QVERIFY(fitsChance(levy.byType["Horseman"], TRIALS, horsemen));
        QVERIFY(fitsChance(levy.byType["Archer"], TRIALS, 0.025));
        QVERIFY(fitsChance(levy.byType["Peasant"], TRIALS, 0.01));
        QCOMPARE(std::ssize(levy.byPost), posts);
        for (const auto& [post, count] : levy.byPost) {
            QCOMPARE(post.second % 90, 0);
            QVERIFY(fitsChance(count, levy.total, 1.0 / posts));
        }
    }

    void theRuleSetsDifferInTwoValuesAndUndoEachOther() {
        const Registry registry = standardRegistry();
        Parameters values;
        const auto changed = [&] {
            QStringList settings;
            for (const AnyParameter& parameter : registry.getParameters()) {
                if (values.getNumber(parameter) != parameter.getDefaultNumber()) {
                    settings.append(parameter.getName() + "=" + parameter.format(values.getNumber(parameter)));
                }
            }
            return settings.join(u' ');
        };
        values.set(hitChance, 1);
        registry.applyRuleSet(u"classic", values);
        QCOMPARE(changed(), "fortress.horseman=0.025 fortress.placement=first");
        registry.applyRuleSet(u"default", values);
        QCOMPARE(changed(), "");
    }
};

GRIDWORLD_SUITE(EmpireUnitsTest, gridworld::testing::NoApplication)
#include "empire_units_test.moc"
