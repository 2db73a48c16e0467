#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/bug.h>
#include <gridworld/critter.h>
#include <gridworld/flower.h>
#include <gridworld/registry.h>
#include <gridworld/rock.h>

#include <climits>

using namespace gridworld;
using namespace fixtures;

namespace {

class Boulder : public Rock {};
class Pet : public Critter {};

}  // namespace

/// Actor, Rock, Flower, Bug and Critter.
/// A Java interface.
class Predator {
public:
    virtual ~Predator() = default;
};

class Backward : public Predator, public Critter {
    Q_GADGET
};

class ActorTest : public QObject {
    Q_OBJECT

private slots:
    void defaultColors() {
        QCOMPARE(Actor().getColor(), Color::BLUE);
        QCOMPARE(Rock().getColor(), Color::BLACK);
        QCOMPARE(Flower().getColor(), Color::fromRgb(0xffafaf));
        QCOMPARE(Bug().getColor(), Color::RED);
        QCOMPARE(Critter().getColor(), Color::BLUE);
    }

    void aDirectionIsKeptInRangeButNotRounded() {
        Actor actor;
        QCOMPARE(actor.getDirection(), Location::NORTH);
        for (const auto& [given, kept] : {std::pair{17, 17}, {360, 0}, {-1, 359}, {-720, 0}, {INT_MIN, 232}}) {
            actor.setDirection(given);
            QCOMPARE(actor.getDirection(), kept);
        }
    }

    void anActorTurnsRoundAndARockDoesNothing() {
        World world;
        world.add<Actor>({3, 4}).setDirection(200);
        world.add<Rock>({5, 5});
        world.step();
        QCOMPARE(contentsOf(world), QStringList({"Actor[location=(3, 4), direction=20, color=#0000ff]",
                                                 "Rock[location=(5, 5), direction=0, color=#000000]"}));
    }

    void moveToRemovesTheOccupantButNeverTheMover() {
        World world;
        auto& actor = world.add<Actor>({0, 0});
        const Actor& rock = world.add<Rock>({5, 5});
        actor.moveTo({5, 5});
        actor.moveTo({5, 5});
        QVERIFY(!rock.isInGrid());
        QCOMPARE(world.getActors(), std::vector{&actor});
        QCOMPARE(actor.getLocation(), Location(5, 5));
    }

    void isAndAsFollowInheritance() {
        const Boulder boulder;
        const Actor& actor = boulder;
        QVERIFY(actor.is<Rock>() && actor.is<Boulder>() && actor.is<Actor>());
        QVERIFY(!actor.is<Flower>() && !actor.is<Critter>() && !actor.is<Bug>());
        QCOMPARE(actor.as<Boulder>(), &boulder);
        QCOMPARE(actor.as<Bug>(), nullptr);
        QCOMPARE(actor.getAppearance().sprite, Rock().getAppearance().sprite);
    }

    void isGivesEachClassItsOwnAnswerEveryTime() {
        World world;
        const Actor& veteran = world.add<Veteran>({0, 0});
        const Actor& banner = world.add<Banner>({0, 1});
        const Actor& bug = world.add<Bug>({0, 2});
        for (int time = 0; time < 2; ++time) {
            QVERIFY(veteran.is<Banner>() && veteran.is<Veteran>() && !veteran.is<Bug>());
            QVERIFY(banner.is<Banner>() && !banner.is<Veteran>() && !banner.is<Bug>());
            QVERIFY(!bug.is<Banner>() && !bug.is<Veteran>() && bug.is<Bug>());
        }
        QVERIFY(Veteran().is<Banner>() && !Banner().is<Veteran>());
    }

    void anEmptyCellIsAnInstanceOfNothing() {
        World world;
        world.add<Flower>({0, 0});
        QVERIFY(instanceOf<Flower>(world.getGrid().get({0, 0})));
        QVERIFY(!instanceOf<Rock>(world.getGrid().get({0, 0})));
        QVERIFY(!instanceOf<Actor>(world.getGrid().get({0, 1})));
    }

    void anActIsCalledWhateverItsAccessAndPlace() {
        class Shy : public Actor {
            void act() override { setDirection(Location::EAST); }
        };
        class Hunter : public Predator, public Bug {};
        World world;
        const Actor& shy = world.add<Shy>({0, 0});
        const Actor& hunter = world.add<Hunter>({5, 5});
        world.step();
        QCOMPARE(shy.getDirection(), Location::EAST);
        QCOMPARE(hunter.as<Hunter>()->getLocation(), Location(4, 5));
    }

    void aGadgetMustNameItsActorFirst() {
        World world;
        VERIFY_CONTAINS(errorOf([&] {
                            world.add<Backward>({0, 0});
                        }),
                        "Backward has Q_GADGET, so it must name its Actor");
        VERIFY_CONTAINS(errorOf([] { Registry().add<Backward>("Backward"); }), "before its other bases");
    }

    void aFlowerDarkensByATwentieth() {
        Flower flower(Color(255, 20, 1));
        flower.act();
        QCOMPARE(flower.getColor(), Color(242, 19, 0));
        flower.act();
        QCOMPARE(flower.getColor(), Color(229, 18, 0));
    }

    void aBugWalksOverFlowersAndLeavesItsOwn() {
        World world;
        world.add<Bug>({0, 0}, Color::GREEN).setDirection(100);
        world.add<Flower>({0, 1});
        world.step();
        QCOMPARE(contentsOf(world), QStringList({"Flower[location=(0, 0), direction=0, color=#00ff00]",
                                                 "Bug[location=(0, 1), direction=100, color=#00ff00]"}));
    }

    void aBlockedBugTurns() {
        World world;
        auto& bug = world.add<Bug>({0, 0});
        world.add<Rock>({0, 1});
        world.add<Actor>({1, 1});
        QCOMPARE(trailOf(bug, 5), "(0, 0) (0, 0) (0, 0) (0, 0) (1, 0)");
        QCOMPARE(bug.getDirection(), Location::SOUTH);
    }

    void aBugThatIsMadeToMoveWalksOffTheEdge() {
        World world;
        auto& bug = world.add<Bug>({0, 3});
        bug.move();
        QVERIFY(!bug.canMove());
        QCOMPARE(contentsOf(world), QStringList{"Flower[location=(0, 3), direction=0, color=#ff0000]"});
    }

    void aBugGoesRoundATorus() {
        World world{TorusGrid(3, 3)};
        QCOMPARE(trailOf(world.add<Bug>({0, 0}), 4), "(2, 0) (1, 0) (0, 0) (2, 0)");

        World speck{TorusGrid(1, 1)};
        auto& bug = speck.add<Bug>({0, 0});
        QVERIFY(!bug.canMove());
        bug.move();
        QVERIFY(bug.isInGrid());
    }

    void aCritterEatsAllButRocksAndCrittersThenMoves() {
        World world = javaWorld(3, 3);
        auto& critter = world.add<Critter>({1, 1});
        world.add<Flower>({0, 1});
        world.add<Bug>({2, 0});
        world.add<Boulder>({0, 2});
        world.add<Pet>({2, 2});
        critter.act();
        // The fifth of six free cells is the western one.
        QCOMPARE(critter.getLocation(), Location(1, 0));
        QCOMPARE(cellsOf(world.getActors()), "(0, 2) (1, 0) (2, 2)");
        QCOMPARE(critter.getDirection(), Location::NORTH);
        QCOMPARE(drawsOf(world), 1);
    }

    void aCritterDrawsForOneCellButNotForNone() {
        World world = javaWorld(1, 2);
        auto& critter = world.add<Critter>({0, 0});
        QCOMPARE(trailOf(critter, 1), "(0, 1)");
        world.add<Rock>({0, 0});
        QCOMPARE(trailOf(critter, 1), "(0, 1)");
        QCOMPARE(drawsOf(world), 1);
    }
};

GRIDWORLD_SUITE(ActorTest, gridworld::testing::NoApplication)
#include "actor_test.moc"
