// Removal, putting back and destruction. CI also runs this suite under AddressSanitizer, which sees into the
// actors' pool.

#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/bug.h>
#include <gridworld/critter.h>
#include <gridworld/p1/knight.h>
#include <gridworld/rock.h>
#include <gridworld/westeros/stark.h>

#include <algorithm>
#include <stdexcept>

using namespace gridworld;
using namespace fixtures;

namespace {

/// Shares a token, whose use count then tells how many of these are alive.
class Mortal : public Actor {
public:
    explicit Mortal(std::shared_ptr<int> token) : m_token(std::move(token)) {}
    void act() override { ++*m_token; }

private:
    std::shared_ptr<int> m_token;
};

class Hasty : public Actor {
public:
    Hasty() { random().nextDouble(); }
};

class Diarist : public Actor {
public:
    explicit Diarist(QStringList* diary) : m_diary(diary) {}

protected:
    void addedToWorld() override { m_diary->append("added at " + getLocation().toString()); }
    void leavingGrid() override { m_diary->append("leaving " + getLocation().toString()); }

private:
    QStringList* m_diary;
};

class Mayfly : public Critter {
public:
    void processActors(const ActorList& /*actors*/) override { removeSelfFromGrid(); }
};

}  // namespace

class LifetimeTest : public QObject {
    Q_OBJECT

private slots:
    void anActorRemovesItselfAndCarriesOn() {
        World world;
        QString lastWords;
        world.add<Puppet>({1, 1}, [&](Puppet& self) {
            self.removeSelfFromGrid();
            self.getWorld().add<Puppet>({1, 1}, [](Puppet&) {});
            self.setDirection(Location::EAST);
            lastWords = self.toString();
        });
        world.add<Mayfly>({5, 5});
        world.step();
        QCOMPARE(lastWords, "Puppet[location=none, direction=90, color=#0000ff]");
        QCOMPARE(contentsOf(world), QStringList{"Puppet[location=(1, 1), direction=0, color=#0000ff]"});
    }

    void aRemovedNeighbourNeverActsAndLivesUntilTheStepEnds() {
        World world;
        const auto acts = std::make_shared<int>(0);
        world.add<Puppet>({0, 0}, [&](Puppet& self) {
            const Actor* victim = self.getGrid().remove({0, 1});
            // A newcomer of the same class must inherit neither the victim's memory nor its turn.
            QVERIFY(&self.getWorld().add<Mortal>({0, 1}, acts) != victim);
            QVERIFY(!victim->isInGrid());
            QCOMPARE(acts.use_count(), 3);
        });
        world.add<Mortal>({0, 1}, acts);
        for (int step = 0; step < 3; ++step) {
            world.step();
            QCOMPARE(acts.use_count(), 2);
        }
        QCOMPARE(*acts, 0);
    }

    void anActorThatIsPutBackKeepsItsOneTurn() {
        World world;
        const auto acts = std::make_shared<int>(0);
        world.add<Mortal>({0, 0}, acts);
        world.add<Mortal>({2, 0}, acts);
        world.add<Puppet>({1, 0}, [](Puppet& self) {
            Grid& grid = self.getGrid();
            Actor* early = grid.remove({0, 0});
            Actor* late = grid.remove({2, 0});
            self.removeSelfFromGrid();
            grid.put({2, 0}, *early);
            grid.put({0, 0}, *late);
            grid.put({1, 0}, self);
        });
        run(world, 3);
        QCOMPARE(*acts, 6);
        QCOMPARE(world.getActorCount(), 3);
    }

    void everyActorIsDestroyedOnce() {
        const auto token = std::make_shared<int>(0);
        {
            World world{UnboundedGrid()};
            world.add<Mortal>({-500, 0}, token);
            Actor& restless = world.add<Mortal>({0, 0}, token);
            world.add<Mortal>({0, 1}, token);
            restless.removeSelfFromGrid();
            world.getGrid().put({0, 1}, restless);
            restless.removeSelfFromGrid();
            World copy = world;
            QCOMPARE(token.use_count(), 5);
            copy = World();
            QCOMPARE(token.use_count(), 4);
        }
        QCOMPARE(token.use_count(), 1);
    }

    void misuseAfterRemovalSaysWhatWentWrong() {
        World world;
        Bug& bug = world.add<Bug>({1, 1});
        bug.removeSelfFromGrid();
        const QString reason =
            " can't be used, because this Bug has been removed from the grid; check isInGrid() first";
        QCOMPARE(errorOf([&] { bug.moveTo({2, 2}); }), "moveTo()" + reason);
        QCOMPARE(errorOf([&] { bug.getLocation(); }), "getLocation()" + reason);
        QCOMPARE(errorOf([&] { bug.getGrid(); }), "getGrid()" + reason);
        QCOMPARE(errorOf([&] { bug.removeSelfFromGrid(); }), "removeSelfFromGrid()" + reason);
        QCOMPARE(errorOf([&] { bug.findNearestRival(); }), "findNearestRival()" + reason);
        QCOMPARE(&bug.getWorld(), &world);
    }

    void aConstructorThatThrowsLeavesTheCellAlone() {
        World world;
        const Actor& rock = world.add<Rock>({0, 0});
        VERIFY_CONTAINS(errorOf([&] { world.add<Hasty>({0, 0}); }), "use addedToWorld()");
        world.step();
        QVERIFY(rock.isInGrid());
        QCOMPARE(world.getActorCount(), 1);
    }

    void aGridTakesOnlyItsOwnWorldsActors() {
        World world;
        World other;
        Bug& foreigner = other.add<Bug>({0, 0}, Color::GREEN);
        Bug copy = foreigner;
        QCOMPARE(copy.toString(), "Bug[location=none, direction=0, color=#00ff00]");
        VERIFY_CONTAINS(errorOf([&] { copy.getWorld(); }), "is in no world");
        VERIFY_CONTAINS(errorOf([&] { other.getGrid().put({1, 1}, copy); }), "World::add()");
        VERIFY_CONTAINS(errorOf([&] { world.getGrid().put({1, 1}, foreigner); }), "doesn't belong");
        QVERIFY(foreigner.isInGrid());
    }

    void anActorHearsOfItsArrivalAndDeparture() {
        QStringList diary;
        World world;
        world.add<Diarist>({1, 2}, &diary).moveTo({3, 4});
        World copy = world;
        copy.add<Rock>({3, 4});
        QCOMPARE(diary, QStringList({"added at (1, 2)", "leaving (3, 4)"}));
    }

    void anActErrorNamesTheActorAndLeavesTheWorldWhole() {
        World world;
        world.add<Puppet>({2, 3}, [](Puppet& self) {
            self.moveTo({4, 4});
            self.removeSelfFromGrid();
            throw std::logic_error("oops");
        });
        const Actor& later = world.add<Actor>({9, 9});
        try {
            world.step();
            QFAIL("nothing was thrown");
        } catch (const ActError& error) {
            QCOMPARE(error.getMessage(), "Puppet at (2, 3): oops");
            QCOMPARE(error.getLocation(), Location(2, 3));
        }
        QCOMPARE(world.getStep(), 0);
        QCOMPARE(later.getDirection(), Location::NORTH);
        world.step();
        QCOMPARE(later.getDirection(), Location::SOUTH);
        QCOMPARE(world.getActorCount(), 1);
    }

    void whateverAnActThrowsBecomesAnActError() {
        World world;
        world.add<Puppet>({0, 0}, [](Puppet&) { throw 7; });
        VERIFY_CONTAINS(errorOf([&] { world.step(); }), "Puppet at (0, 0): it threw something");
        world.add<Puppet>({0, 0}, [](Puppet& self) { self.getWorld().step(); });
        VERIFY_CONTAINS(errorOf([&] { world.step(); }), "can't be called during a step");
    }

    void runningOutOfMemoryIsNoActorsFault() {
        World world;
        world.add<Puppet>({0, 0}, [](Puppet&) { throw std::bad_alloc(); });
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, world.step());
    }

    void anActorCannotAddAnotherWhileItLeaves() {
        class Tombstone : public Actor {
            void leavingGrid() override { getWorld().add<Actor>(getLocation()); }
        };
        World world;
        Actor& actor = world.add<Tombstone>({0, 0});
        VERIFY_CONTAINS(errorOf([&] { actor.removeSelfFromGrid(); }), "Tombstone::leavingGrid() must not add");
        world.add<Actor>({1, 1});
        world.step();
        QCOMPARE(cellsOf(world.getActors()), "(0, 0) (1, 1)");
    }

    void anActorKeptTooLongSaysSo() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer reports such a use itself.");
#endif
        World world;
        Bug& bug = world.add<Bug>({0, 0});
        auto& critter = world.add<Critter>({5, 5});
        westeros::House& house = world.add<westeros::Stark>({7, 7});
        p1::GameCharacter& hero = world.add<p1::Knight>({9, 9}, QString("Sir ") + "Kay", 0, 0);
        std::ranges::for_each(world.getActors(), [](Actor* actor) { actor->removeSelfFromGrid(); });
        world.step();
        QVERIFY(!bug.canMove());
        VERIFY_CONTAINS(errorOf([&] { critter.makeMove({1, 1}); }), "was removed in an earlier step");
        VERIFY_CONTAINS(errorOf([&] { house.move(); }), "this Stark is in no world");
        VERIFY_CONTAINS(errorOf([&] { house.getHandle(); }), "this Stark is in no world");
        QVERIFY(house.isDead());
        VERIFY_CONTAINS(errorOf([&] { hero.getLocation(); }), "this Knight is in no world");
        VERIFY_CONTAINS(hero.toString(), "Name: , Type: Knight, Health points: 0");
    }

    void aHandleFollowsItsActorUntilThatIsGone() {
        World world;
        Actor& bug = world.add<Bug>({5, 5});
        const ActorHandle handle = bug.getHandle();
        QCOMPARE(bug.getHandle(), handle);
        QCOMPARE(world.findActor({}), nullptr);

        bug.removeSelfFromGrid();
        QCOMPARE(world.findActor(handle), nullptr);
        world.getGrid().put({7, 7}, bug);
        world.step();
        QCOMPARE(world.findActor(handle), &bug);

        bug.removeSelfFromGrid();
        world.step();
        QVERIFY(world.add<Bug>({5, 5}).getHandle() != handle);
        QCOMPARE(world.findActor(handle), nullptr);
    }

    void aHandleFindsTheCopyInACopiedWorld() {
        World world;
        const ActorHandle handle = world.add<Bug>({5, 5}).getHandle();
        World copy = world;
        QCOMPARE(copy.findActor(handle), copy.getGrid().get({5, 5}));
        QCOMPARE(copy.add<Rock>({0, 0}).getHandle(), world.add<Rock>({0, 0}).getHandle());
    }

    void actorsMoveWithTheirWorld() {
        auto first = std::make_unique<World>();
        Bug& bug = first->add<Bug>({5, 5});
        World second = std::move(*first);
        first.reset();
        QCOMPARE(&bug.getWorld(), &second);
        World third;
        third = std::move(second);
        QCOMPARE(&bug.getWorld(), &third);
        QCOMPARE(trailOf(bug, 2), "(4, 5) (3, 5)");
    }

    void aCrowdEatsAndIsEaten() {
        World world(TorusGrid(12, 12), Random(3));
        const auto token = std::make_shared<int>(0);
        for (int step = 0; step < 200; ++step) {
            world.add<Mortal>(*world.getRandomEmptyLocation(), token);
            world.add<Bug>(*world.getRandomEmptyLocation());
            if (step % 20 == 0) {
                world.add<Critter>(*world.getRandomEmptyLocation());
            }
            world.step();
            QCOMPARE(token.use_count(), 1 + world.countOfType(typeid(Mortal)));
        }
        QVERIFY(world.countOfType(typeid(Mortal)) < 20);
    }
};

GRIDWORLD_SUITE(LifetimeTest, gridworld::testing::NoApplication)
#include "lifetime_test.moc"
