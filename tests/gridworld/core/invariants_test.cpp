#include "gridworld/every_kind.h"
#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/limits.h>
#include <gridworld/standard_registry.h>

#include <climits>
#include <map>
#include <set>
#include <thread>
#include <typeindex>

using namespace gridworld;
using namespace fixtures;

namespace {

/// The framework's, the classroom's and the empires' actors, mixed.
World menagerie(const GridShape& shape, std::uint64_t seed) {
    static const Registry registry = standardRegistry();
    GridGenerator generator{.chances = {}, .coloring = Coloring::Sides, .sides = 3};
    for (const char* type : {"Actor", "Rock", "Flower", "Bug", "Critter", "BoxBug", "SpiralBug", "ChameleonCritter",
                             "CrabCritter", "RockHound", "Fortress", "FootSoldier", "Horseman", "Archer", "Peasant"}) {
        generator.chances.push_back({type, 0.025});
    }
    World world(shape, Random(seed));
    world.getParameters().set(actingOrder, seed % 2 == 0 ? Order::Rows : Order::Shuffled);
    generator.fill(world, registry);
    return world;
}

void verifyAgreement(const World& world) {
    std::map<Color, int> sides;
    std::map<std::type_index, int> types;
    LocationList cells;
    for (const Actor* actor : world.getActors()) {
        cells.push_back(actor->getLocation());
        QVERIFY(world.getGrid().get(cells.back()) == actor);
        ++types[typeid(*actor)];
        if (actor->holdsSide()) {
            ++sides[actor->getColor()];
        }
    }
    QVERIFY(std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end());
    QCOMPARE(world.getGrid().getOccupiedLocations(), cells);
    QCOMPARE(world.getActorCount(), std::ssize(cells));
    QCOMPARE(world.getSides().size(), sides.size());
    for (const auto& [side, count] : sides) {
        QCOMPARE(world.countOfSide(side), count);
    }
    for (const Actor* actor : world.getActors()) {
        QCOMPARE(world.countOfType(typeid(*actor)), types[typeid(*actor)]);
    }
}

const Actor* nearestByBruteForce(const Actor& seeker) {
    const Actor* nearest = nullptr;
    std::int64_t least = INT64_MAX;
    for (const Actor* other : seeker.getWorld().getActors()) {
        const Location offset = seeker.getGrid().getOffset(seeker.getLocation(), other->getLocation());
        const std::int64_t rows = offset.getRow();
        const std::int64_t cols = offset.getCol();
        if (other->holdsSide() && other->getColor() != seeker.getColor() && (rows * rows) + (cols * cols) < least) {
            least = (rows * rows) + (cols * cols);
            nearest = other;
        }
    }
    return nearest;
}

void verifyNeighborhoods(const Grid& grid, Location middle, int radius) {
    std::set<Location> square;
    std::set<Location> sides;
    for (int down = -radius; down <= radius; ++down) {
        for (int across = -radius; across <= radius; ++across) {
            const Location cell = grid.wrap({middle.getRow() + down, middle.getCol() + across});
            if (grid.isValid(cell) && cell != middle) {
                square.insert(cell);
                if (std::abs(down) + std::abs(across) == 1) {
                    sides.insert(cell);
                }
            }
        }
    }
    const auto verify = [&](const std::set<Location>& expected, const LocationList& cells, const ActorList& actors) {
        QVERIFY(std::ranges::is_permutation(cells, expected));
        ActorList occupants;
        std::ranges::transform(cells, std::back_inserter(occupants), [&](Location cell) { return grid.get(cell); });
        occupants.removeAll(nullptr);
        QVERIFY(actors == occupants);
    };
    verify(square, grid.getValidLocationsWithin(middle, radius), grid.getNeighborsWithin(middle, radius));
    if (radius > 0) {
        verify(sides, grid.getValidSideLocations(middle), grid.getSideNeighbors(middle));
    }
}

/// A cell of the grid's area or, on an unbounded grid, now and then one far outside it.
Location anyCell(World& world) {
    Random& random = world.getRandom();
    const GridShape& shape = world.getGrid().getShape();
    if (shape.getKind().edges == Edges::Open && random.chance(0.2)) {
        const int reach = random.pick(std::array{20, 1000, limits::MAX_COORDINATE});
        return {random.nextInt(2 * reach) - reach, random.nextInt(2 * reach) - reach};
    }
    return {random.nextInt(shape.getRows()), random.nextInt(shape.getCols())};
}

/// One random change among Banners, through the public API.
void meddle(World& world) {
    Random& random = world.getRandom();
    const Color color = getSideColor(random.nextInt(3));
    if (world.getActorCount() == 0 || random.chance(0.25)) {
        world.add<Banner>(anyCell(world), color);
        return;
    }
    Banner& banner = *random.pick(world.getActors())->as<Banner>();
    switch (random.nextInt(6)) {
    case 0:
        banner.moveTo(anyCell(world));
        break;
    case 1:
        banner.moveTo(banner.getGrid().getValidAdjacentLocations(banner.getLocation()).value(0, banner.getLocation()));
        break;
    case 2:
        banner.setColor(color);
        break;
    case 3:
        banner.setRaised(!banner.holdsSide());
        break;
    case 4:
        banner.removeSelfFromGrid();
        banner.setColor(color);
        world.getGrid().put(anyCell(world), banner);
        break;
    default:
        banner.removeSelfFromGrid();
        world.step();
    }
}

/// A world of @p shape whose actors begin in a small patch, too far from any edge to reach it in 20 steps.
World farFromEdges(const GridShape& shape, std::uint64_t seed) {
    const Registry registry = standardRegistry();
    const World patch = menagerie(BoundedGrid(12, 12), seed);
    World world(shape, Random(seed));
    for (const Actor* actor : patch.getActors()) {
        const Location cell(actor->getLocation().getRow() + 50, actor->getLocation().getCol() + 50);
        registry.findType(typeid(*actor))->place(world, cell).setColor(actor->getColor());
    }
    return world;
}

}  // namespace

/// What must hold in every world, checked on seeded random ones.
class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void gridActorsAndCountsAlwaysAgree() {
        for (const auto& [rows, cols] : {std::pair{1, 1}, {1, 30}, {2, 2}, {25, 2}, {13, 17}}) {
            for (const GridShape& shape : everyKind(rows, cols)) {
                for (std::uint64_t seed = 0; seed < 4; ++seed) {
                    World world = menagerie(shape, seed);
                    for (int step = 0; step < 40 && !QTest::currentTestFailed(); ++step) {
                        world.step();
                        verifyAgreement(world);
                    }
                }
            }
        }
    }

    void theNearestRivalIsTheOneThatBruteForceFinds() {
        for (const auto& [rows, cols] : {std::pair{1, 2}, {6, 6}, {3, 70}, {41, 23}}) {
            for (const GridShape& shape : everyKind(rows, cols)) {
                World world(shape, Random(rows));
                for (int change = 0; change < 400 && !QTest::currentTestFailed(); ++change) {
                    meddle(world);
                    verifyAgreement(world);
                    for (const Actor* seeker : world.getActors()) {
                        QVERIFY(seeker->findNearestRival() == nearestByBruteForce(*seeker));
                    }
                }
            }
        }
    }

    void aRandomEmptyCellIsTheNthInRowOrder() {
        for (const auto& [rows, cols] : {std::pair{1, 2}, {8, 8}, {3, 70}, {41, 53}}) {
            for (const GridShape& shape : everyKind(rows, cols)) {
                World world(shape, Random(cols));
                for (int change = 0; change < 300; ++change) {
                    meddle(world);
                    // The pause lets the world drop its index, and build it again.
                    if (change % 100 >= 40) {
                        world.step();
                        continue;
                    }
                    LocationList empty;
                    for (int index = 0; index < rows * cols; ++index) {
                        if (world.getGrid().get({index / cols, index % cols}) == nullptr) {
                            empty.push_back({index / cols, index % cols});
                        }
                    }
                    Random random = world.getRandom();
                    QCOMPARE(world.getRandomEmptyLocation(),
                             empty.empty() ? std::nullopt : std::optional(random.pick(empty)));
                    QVERIFY(random == world.getRandom());
                }
            }
        }
    }

    void neighbourhoodsHoldEachNearCellOnce() {
        for (const auto& [rows, cols] : {std::pair{1, 1}, {2, 3}, {4, 9}, {11, 10}}) {
            for (const GridShape& shape : everyKind(rows, cols)) {
                const World world = menagerie(shape, 1);
                for (int index = 0; index < rows * cols; ++index) {
                    for (const int radius : {0, 1, 2, 5}) {
                        verifyNeighborhoods(world.getGrid(), {index / cols, index % cols}, radius);
                    }
                }
            }
        }
        VERIFY_CONTAINS(errorOf([] {
                            World().getGrid().getNeighborsWithin({0, 0}, -1);
                        }),
                        "a radius must be 0 or more");
        QCOMPARE(World().getGrid().getValidLocationsWithin({0, 0}, INT_MAX).size(), 99);
    }

    void lookingForRivalsDoesNotChangeTheRun() {
        World watched = menagerie(TorusGrid(20, 20), 1);
        World unwatched = watched;
        for (int step = 0; step < 60; ++step) {
            const Actor& seeker = *watched.getActors().front();
            QVERIFY(seeker.findNearestRival() == nearestByBruteForce(seeker));
            watched.step();
            unwatched.step();
        }
        QCOMPARE(contentsOf(watched), contentsOf(unwatched));
    }

    void theSameSeedGivesTheSameRunOnAnyThread() {
        for (const GridShape& shape : everyKind(15, 20)) {
            World first = menagerie(shape, 5);
            World second = menagerie(shape, 5);
            World reseeded = first;
            reseeded.getRandom() = Random(6);
            std::thread thread([&] { run(second, 60); });
            run(first, 60);
            run(reseeded, 60);
            thread.join();
            QCOMPARE(contentsOf(second), contentsOf(first));
            QVERIFY(contentsOf(reseeded) != contentsOf(first));
        }
    }

    void aCopyRunsOnAsTheOriginal() {
        for (const GridShape& shape : everyKind(15, 20)) {
            World original = menagerie(shape, 7);
            World copy = original;
            for (int round = 0; round < 10; ++round) {
                run(original, 7);
                run(copy, 7);
                copy = World(copy);
                QCOMPARE(contentsOf(copy), contentsOf(original));
                QCOMPARE(copy.getOutcome(), original.getOutcome());
            }
        }
    }

    void allGridsRunAlikeWhereEdgesDoNotMatter() {
        std::vector<GridShape> shapes = everyKind(112, 112);
        shapes.emplace_back(UnboundedGrid(1, 1));
        shapes.emplace_back(UnboundedGrid(56, 56));
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            World bounded = farFromEdges(shapes.front(), seed);
            run(bounded, 20);
            for (const GridShape& shape : shapes) {
                World world = farFromEdges(shape, seed);
                run(world, 20);
                QCOMPARE(contentsOf(world), contentsOf(bounded));
            }
        }
    }

    void aCustomStorageRunsLikeTheBuiltInOneAtEdgesToo() {
        const std::vector<GridShape> shapes = everyKind(9, 14);
        for (std::size_t kind = 0; kind < 3; ++kind) {
            World builtIn = menagerie(shapes[kind], 2);
            World custom = menagerie(shapes[kind + 3], 2);
            run(builtIn, 150);
            run(custom, 150);
            QCOMPARE(contentsOf(custom), contentsOf(builtIn));
        }
    }
};

GRIDWORLD_SUITE(InvariantsTest, gridworld::testing::NoApplication)
#include "invariants_test.moc"
