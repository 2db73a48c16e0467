// Stackable actors, and the groups in which actors take their turns.

#include "gridworld/every_kind.h"
#include "history/history.h"
#include "in_memory.h"
#include "support/testing.h"

#include <gridworld/gridworld.h>
#include <gridworld/standard_registry.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <vector>

using namespace gridworld;
using namespace gridworld::testing;

namespace shared_cells {

/// Wanders, breeds, and removes the actor that it met first. So a run depends on the order within each cell.
class Flea : public StackableActor {
    Q_GADGET
    Q_PROPERTY(gridworld::ActorHandle met MEMBER m_met)

public:
    void act() override {
        moveTo(random().pick(getGrid().getValidAdjacentLocations(getLocation())));
        if (Actor* const met = findActor(m_met); met != nullptr && met != this && random().chance(0.3)) {
            met->removeSelfFromGrid();
        }
        m_met = getGrid().getActorsAt(getLocation()).front()->getHandle();
        if (getWorld().getActorCount() < 60 && random().chance(0.2)) {
            getWorld().add<Flea>(getLocation());
        }
    }

private:
    ActorHandle m_met;
};

}  // namespace shared_cells

using shared_cells::Flea;

namespace {

/// Adds its number to a list when it acts.
class Counted : public StackableActor {
public:
    Counted(std::vector<int>& turns, int number, int group) : m_turns(&turns), m_number(number), m_group(group) {}

    int getTurnGroup() const override { return m_group; }
    void act() override { m_turns->push_back(m_number); }

private:
    std::vector<int>* m_turns;
    int m_number;
    int m_group;
};

class Ungrouped : public Actor {
public:
    Ungrouped(std::vector<int>& turns, int number) : m_turns(&turns), m_number(number) {}

    void act() override { m_turns->push_back(m_number); }

private:
    std::vector<int>* m_turns;
    int m_number;
};

const Registry& withFleas() {
    static const Registry types = [] {
        Registry standard = standardRegistry();
        standard.add<Flea>("Flea");
        return standard;
    }();
    return types;
}

World infested(const GridShape& shape) {
    World world(shape, Random(5));
    GridGenerator{.chances = {}, .counts = {{"Flea", 40}, {"Bug", 4}}}.fill(world, withFleas());
    return world;
}

World after(World world, int steps) {
    for (int step = 0; step < steps; ++step) {
        world.step();
    }
    return world;
}

QByteArray bytesOf(const World& world) {
    return worldBytes(world, withFleas());
}

/// What each cell of a world should hold, kept in the plainest way.
class ExpectedCells {
public:
    void enter(Actor& actor, Location cell) {
        std::vector<Actor*>& actors = m_cells[cell];
        if (isStackable(&actor)) {
            actors.push_back(&actor);
            return;
        }
        std::erase_if(actors, std::not_fn(isStackable));
        actors.insert(actors.begin(), &actor);
    }

    void leave(Actor& actor) { std::erase(m_cells[actor.getLocation()], &actor); }

    std::vector<Actor*> actorsAt(Location cell) { return m_cells[cell]; }

    std::vector<Actor*> actors() const {
        std::vector<Actor*> all;
        for (const auto& [cell, actors] : m_cells) {
            all.insert(all.end(), actors.begin(), actors.end());
        }
        return all;
    }

private:
    static bool isStackable(const Actor* actor) { return dynamic_cast<const StackableActor*>(actor) != nullptr; }

    std::map<Location, std::vector<Actor*>> m_cells;
};

/// Adds an actor at @p cell, moves one there, or removes one.
void changeAtRandom(World& world, ExpectedCells& expected, Location cell, Random& random) {
    const std::vector<Actor*> actors = expected.actors();
    const int choice = random.nextInt(10);
    if (choice < 3 || actors.empty()) {
        expected.enter(world.add<Flea>(cell), cell);
        return;
    }
    Actor& actor = *random.pick(actors);
    if (choice == 3 && world.getGrid().get(cell) == nullptr) {
        expected.enter(world.add<Rock>(cell), cell);
    } else if (choice < 7) {
        expected.leave(actor);
        actor.removeSelfFromGrid();
    } else if (actor.getLocation() != cell) {
        expected.leave(actor);
        expected.enter(actor, cell);
        actor.moveTo(cell);
    } else {
        // A move to its own cell must not change its place in the order.
        actor.moveTo(cell);
    }
}

}  // namespace

class SharedCellsTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryActorsSeeOnlyOccupants() {
        World world(3, 3);
        Flea& first = world.add<Flea>({1, 1});
        Flea& second = world.add<Flea>({1, 1});
        QCOMPARE(world.getGrid().get({1, 1}), nullptr);
        QVERIFY(world.getGrid().getNeighbors({0, 0}).isEmpty());
        QCOMPARE(world.getGrid().getEmptyAdjacentLocations({0, 0}).size(), 3);

        Bug& bug = world.add<Bug>({2, 1});
        bug.act();
        QCOMPARE(world.getGrid().getActorsAt({1, 1}), (ActorList{&bug, &first, &second}));
        QCOMPARE(world.countOfType<Flea>(), 2);
        QCOMPARE(std::as_const(world).getActorsOfType<Flea>(), (std::vector<const Flea*>{&first, &second}));
    }

    void blockedGroundStopsThem() {
        World world(3, 3);
        Flea& flea = world.add<Flea>({0, 0});
        world.add<Flea>({1, 1});
        world.add<Flea>({1, 1});
        world.getGrid().setGround({1, 1}, GroundKind::WATER);
        QCOMPARE(world.getActorCount(), 1);
        VERIFY_CONTAINS(errorOf([&] { flea.moveTo({1, 1}); }), "where nobody can stand");
        VERIFY_CONTAINS(errorOf([&] { flea.moveTo({-1, 0}); }), "(-1, 0)");
        QCOMPARE(world.getGrid().getActorsAt({0, 0}), ActorList{&flea});
    }

    void everyKindOfGridKeepsTheOrderOfArrival() {
        for (const GridShape& shape : everyKind(4, 5)) {
            World world(shape);
            ExpectedCells expected;
            Random random(3);
            for (int change = 0; change < 1500; ++change) {
                const Location anywhere(random.nextInt(6) - 1, random.nextInt(7) - 1);
                if (!world.getGrid().isValid(anywhere)) {
                    continue;
                }
                const Location cell = world.getGrid().wrap(anywhere);
                changeAtRandom(world, expected, cell, random);
                QVERIFY(std::ranges::equal(world.getGrid().getActorsAt(anywhere), expected.actorsAt(cell)));
                QCOMPARE(world.getActors(), expected.actors());
                QCOMPARE(world.getActorCount(), std::ssize(expected.actors()));
            }
        }
    }

    void aCopyAndASavedWorldRunOnTheSame() {
        for (const GridKind& kind : withFleas().getGridKinds()) {
            World world = after(infested({kind, 4, 5}), 10);
            QVERIFY(world.countOfType<Flea>() > 20);
            const World copy = world;
            const World opened = worldFrom(bytesOf(world), withFleas());
            const QByteArray later = bytesOf(after(std::move(world), 20));
            QCOMPARE(bytesOf(after(copy, 20)), later);
            QCOMPARE(bytesOf(after(opened, 20)), later);
        }
    }

    void aRunIsRewoundExactly() {
        host::History history(infested(TorusGrid(4, 5)), withFleas());
        for (int step = 0; step < 80; ++step) {
            history.step();
        }
        for (const int step : {37, 0, 79}) {
            history.seek(step);
            QCOMPARE(bytesOf(history.world()), bytesOf(after(infested(TorusGrid(4, 5)), step)));
        }
        QVERIFY(!history.takeDivergence());
    }

    void aTableMayRepeatACellOnlyForThem() {
        const World world = tableFrom("type,row,col\nants.Ant,1,1\nRock,1,1\nants.Ant,1,1\n");
        QCOMPARE(world.getGrid().getActorsAt({1, 1}).size(), 3);
        QCOMPARE(tableBytes(tableFrom(tableBytes(world))), tableBytes(world));
        VERIFY_CONTAINS(errorOf([] { tableFrom("type,row,col\nRock,1,1\nants.Ant,1,1\nRock,1,1\n"); }), "line 2");
    }

    void lowerGroupsActFirstAndKeepTheirOrder() {
        Random random(9);
        for (const int groups : {1, 2, 5, 1'000'000}) {
            std::vector<int> turns;
            std::multimap<int, int> expected;
            World world(10, 10);
            for (int number = 0; number < 200; ++number) {
                const int group = random.nextInt(groups) - (groups / 2);
                world.add<Counted>({number / 20, (number / 2) % 10}, turns, number, group);
                expected.emplace(group, number);
            }
            world.step();
            QVERIFY(std::ranges::equal(turns, expected, {}, {}, [](const auto& entry) { return entry.second; }));
        }
    }

    void aClassWithNoGroupIsInGroupZero() {
        for (const auto& [first, second] : {std::pair(1, 1), {-1, -1}, {0, 0}, {0, 2}, {2, -1}, {50, 1}}) {
            std::vector<int> turns;
            std::multimap<int, int> expected;
            World world(1, 30);
            for (int number = 0; number < 30; ++number) {
                const int group = std::array{first, 0, second}.at(number % 3);
                if (number % 3 == 1) {
                    world.add<Ungrouped>({0, number}, turns, number);
                } else {
                    world.add<Counted>({0, number}, turns, number, group);
                }
                expected.emplace(group, number);
            }
            world.step();
            QVERIFY(std::ranges::equal(turns, expected, {}, {}, [](const auto& entry) { return entry.second; }));
        }
    }

    void aLargeGridListsItsCrowdsInRowOrder() {
        World world(90, 70);
        Random random(4);
        std::multimap<Location, const Actor*> expected;
        for (int count = 0; count < 3000; ++count) {
            const Location cell{random.nextInt(30) * 3, random.nextInt(70)};
            expected.emplace(cell, &world.add<Flea>(cell));
        }
        const auto actorOf = [](const auto& entry) { return entry.second; };
        QVERIFY(std::ranges::equal(world.getActors(), expected, {}, {}, actorOf));
    }

    void eachGroupIsShuffledWithinItself() {
        std::vector<int> turns;
        World world(10, 10);
        world.getParameters().set(actingOrder, Order::Shuffled);
        for (int number = 0; number < 100; ++number) {
            world.add<Counted>({number / 10, number % 10}, turns, number, number % 2);
        }
        world.step();
        QCOMPARE(turns.size(), 100U);
        QVERIFY(std::ranges::is_partitioned(turns, [](int number) { return number % 2 == 0; }));
        QVERIFY(!std::is_sorted(turns.begin(), turns.begin() + 50));
    }
};

GRIDWORLD_SUITE(SharedCellsTest, QCoreApplication)
#include "shared_cells_test.moc"
