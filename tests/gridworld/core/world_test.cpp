#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/bug.h>
#include <gridworld/rock.h>
#include <gridworld/world_listener.h>

#include <map>

using namespace gridworld;
using namespace fixtures;

namespace {

class Log : public WorldListener {
public:
    void onBirth(const Actor& actor) override { m_lines.append("birth " + actor.getLocation().toString()); }
    void onHit(const Actor& victim, const Hit& hit) override { note("hit", victim, hit); }
    void onDeath(const Actor& actor, const Hit& hit) override { note("death", actor, hit); }
    void onSideEnded(Color side, Location location) override {
        m_lines.append("end of " + side.getName() + " " + location.toString());
    }

    /// What was heard since the last call.
    QString take() { return std::exchange(m_lines, {}).join("; "); }

private:
    void note(const QString& what, const Actor& actor, const Hit& hit) {
        const QString cause = hit.cause == Cause::Blow ? "blow" : QString::fromUtf8(hit.cause.getName().data());
        const QString by = hit.attacker != nullptr ? " by " + hit.attacker->getLocation().toString() : QString();
        m_lines.append(what + " " + actor.getLocation().toString() + " " + cause + by);
    }

    QStringList m_lines;
};

}  // namespace

/// Steps, events, outcomes and copies.
class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void theActorsOfATypeAreInRowOrderAfterAnyChange() {
        World world(6, 6);
        Random random(3);
        for (int change = 0; change < 500; ++change) {
            const Location cell(random.nextInt(6), random.nextInt(6));
            std::vector<Actor*> actors = world.getActors();
            const int kind = random.nextInt(5);
            if (kind == 0) {
                world.add<Rock>(cell);
            } else if (kind == 1 || actors.empty()) {
                world.add<Bug>(cell);
            } else if (kind == 2) {
                random.pick(actors)->removeSelfFromGrid();
            } else {
                random.pick(actors)->moveTo(cell);
            }
            actors = world.getActors();
            std::erase_if(actors, std::not_fn(instanceOf<Bug>));
            QVERIFY(std::ranges::equal(world.getActorsOfType<Bug>(), actors));
        }
    }

    void actorsActOnceByRowThenColumn() {
        World world{UnboundedGrid(5, 5)};
        std::vector<Location> turns;
        for (const Location cell : LocationList{{2, 1}, {900, -4}, {0, 3}, {2, -7}, {-1, 8}, {2, 70}}) {
            world.add<Puppet>(cell, [&](Puppet& self) {
                turns.push_back(self.getLocation());
                self.moveTo({self.getLocation().getRow() + 1, self.getLocation().getCol()});
            });
        }
        world.step();
        QCOMPARE(cellsOf(turns), "(-1, 8) (0, 3) (2, -7) (2, 1) (2, 70) (900, -4)");
        QCOMPARE(world.getStep(), 1);
        QCOMPARE(drawsOf(world), 0);
    }

    void aNewbornFirstActsInTheNextStep() {
        World world;
        world.add<Puppet>({0, 0}, [](Puppet& self) {
            self.getWorld().add<Actor>({5, 5});
            self.removeSelfFromGrid();
        });
        world.step();
        QCOMPARE(world.getGrid().get({5, 5})->getDirection(), Location::NORTH);
        world.step();
        QCOMPARE(world.getGrid().get({5, 5})->getDirection(), Location::SOUTH);
    }

    void everyShuffledOrderIsEquallyLikely() {
        World world(1, 3);
        world.getParameters().set(actingOrder, Order::Shuffled);
        std::vector<int> order;
        for (int col = 0; col < 3; ++col) {
            world.add<Puppet>({0, col}, [&order, col](Puppet&) { order.push_back(col); });
        }
        std::map<std::vector<int>, int> counts;
        for (int step = 0; step < 12000; ++step) {
            world.step();
            ++counts[std::exchange(order, {})];
        }
        QCOMPARE(std::ssize(counts), 6);
        for (const auto& [turns, count] : counts) {
            QVERIFY(std::ranges::is_permutation(turns, std::array{0, 1, 2}));
            QVERIFY(fitsChance(count, 12000, 1.0 / 6));
        }
    }

    void aListenerHearsBirthsAndDeaths() {
        World world;
        Log log;
        world.setListener(&log);
        Actor& bug = world.add<Bug>({5, 5});
        world.add<Banner>({0, 0}, Color::RED);
        QCOMPARE(log.take(), "birth (5, 5); birth (0, 0)");
        world.step();
        QCOMPARE(log.take(), "birth (5, 5)");
        bug.moveTo({0, 0});
        QCOMPARE(log.take(), "death (0, 0) removal; end of red (0, 0)");
        bug.removeSelfFromGrid(Cause::OldAge);
        QCOMPARE(log.take(), "death (0, 0) old age");

        World(world).add<Rock>({1, 1});
        world.setListener(nullptr);
        world.add<Rock>({1, 1});
        QCOMPARE(log.take(), "");
    }

    void aHitDestroysUnlessTheVictimSaysOtherwise() {
        World world;
        auto& attacker = world.add<Actor>({0, 0});
        Actor& bug = world.add<Bug>({0, 1});
        Actor& rock = world.add<Rock>({0, 2});
        Actor& veteran = world.add<Veteran>({0, 3}, Color::GREEN);
        Log log;
        world.setListener(&log);

        attacker.strike(bug, 0, Cause::Arrow);
        QCOMPARE(log.take(), "hit (0, 1) an arrow by (0, 0); death (0, 1) an arrow by (0, 0)");
        attacker.strike(bug, 1);
        QCOMPARE(log.take(), "");
        attacker.strike(rock, 1000);
        attacker.strike(veteran, 30);
        QCOMPARE(log.take(), "hit (0, 2) blow by (0, 0); hit (0, 3) blow by (0, 0)");
        attacker.strike(veteran, 30, Cause("spell"));
        QCOMPARE(log.take(), "hit (0, 3) spell by (0, 0); death (0, 3) spell by (0, 0); end of green (0, 3)");
        QCOMPARE(cellsOf(world.getActors()), "(0, 0) (0, 2)");
    }

    void hitsWorkOutsideAnyWorld() {
        Veteran veteran;
        Actor().strike(veteran, 15);
        QCOMPARE(veteran.getHealth(), 35.0);
    }

    void sidesFollowColorsAndRecounts() {
        World world;
        auto& first = world.add<Banner>({0, 0}, Color::RED);
        auto& second = world.add<Veteran>({0, 1}, Color::RED);
        world.add<Bug>({5, 5}, Color::RED);
        QCOMPARE(world.countOfSide(Color::RED), 2);
        QCOMPARE(world.countOfType(typeid(Banner)), 1);
        QCOMPARE(world.countOfType(typeid(Rock)), 0);
        second.setColor(Color::BLUE);
        QCOMPARE(world.getSides(), std::vector({Color::BLUE, Color::RED}));
        first.setRaised(false);
        QCOMPARE(world.getSides(), std::vector{Color::BLUE});
    }

    void oneSideAloneNeverWins() {
        World world;
        world.add<Banner>({0, 0});
        run(world, 2);
        QCOMPARE(world.getOutcome(), Outcome::Undecided);
        QVERIFY(!world.getWinner());
    }

    void victoryComesAtTheEndOfAStep() {
        World world;
        world.add<Banner>({0, 0}, Color::RED);
        world.add<Banner>({0, 1}, Color::BLUE);
        world.step();
        world.getGrid().remove({0, 0});
        QCOMPARE(world.getOutcome(), Outcome::Undecided);
        world.step();
        QCOMPARE(world.getOutcome(), Outcome::Won);
        QCOMPARE(World(world).getWinner(), Color::BLUE);

        world.add<Banner>({5, 5}, Color::GREEN);
        QCOMPARE(world.getOutcome(), Outcome::Undecided);
    }

    void aStepThatEndsEverySideIsADraw() {
        World world;
        world.add<Banner>({0, 0}, Color::RED);
        world.add<Banner>({0, 1}, Color::BLUE);
        world.add<Puppet>({1, 0}, [](Puppet& self) {
            self.moveTo({0, 0});
            self.moveTo({0, 1});
        });
        world.step();
        QCOMPARE(world.getOutcome(), Outcome::Drawn);
        QVERIFY(!world.getWinner());
    }

    void aCopyHasEverythingAndSharesNothing() {
        World world(TorusGrid(4, 6), Random(9, RandomEngine::Java));
        world.setTerrain("meadow");
        world.setMessage("Hello");
        world.getParameters().set(actingOrder, Order::Shuffled);
        world.add<Bug>({2, 2});
        auto& veteran = world.add<Veteran>({0, 0}, Color::GREEN);
        veteran.strike(veteran, 5);
        world.step();

        World copy;
        copy = world;
        QCOMPARE(contentsOf(copy), contentsOf(world));
        QCOMPARE(copy.getGrid().getShape().getKind().name, "torus");
        QCOMPARE(copy.getStep(), 1);
        QCOMPARE(copy.getTerrain(), "meadow");
        QCOMPARE(copy.getMessage(), "Hello");
        QCOMPARE(copy.getRandom(), world.getRandom());
        QCOMPARE(copy.getParameters().get(actingOrder), Order::Shuffled);
        QCOMPARE(copy.getGrid().get({0, 0})->as<Veteran>()->getHealth(), 45.0);

        const QStringList before = contentsOf(world);
        copy.step();
        QVERIFY(contentsOf(copy) != before);
        QCOMPARE(contentsOf(world), before);
    }
};

GRIDWORLD_SUITE(WorldTest, gridworld::testing::NoApplication)
#include "world_test.moc"
