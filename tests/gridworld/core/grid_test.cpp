#include "gridworld/fixtures.h"
#include "support/suite.h"

#include <gridworld/bug.h>
#include <gridworld/limits.h>
#include <gridworld/rock.h>

#include <climits>
#include <set>

using namespace gridworld;
using namespace fixtures;

namespace {

std::vector<GridShape> builtInKinds(int rows, int cols) {
    return {BoundedGrid(rows, cols), TorusGrid(rows, cols), UnboundedGrid(rows, cols)};
}

/// A student's mistake: it remembers nothing.
class ForgetfulStorage : public GridStorage {
public:
    Actor* get(Location /*location*/) const override { return nullptr; }
    void put(Location /*location*/, Actor* /*actor*/) override {}
    void remove(Location /*location*/) override {}
    std::vector<Actor*> getActors() const override { return {}; }
};

}  // namespace

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void sizesAreReported() {
        QCOMPARE(World(3, 7).getGrid().getNumRows(), 3);
        QCOMPARE(World(TorusGrid(3, 7)).getGrid().getNumCols(), 7);
        QCOMPARE(World(UnboundedGrid()).getGrid().getNumRows(), -1);
        QCOMPARE(World(UnboundedGrid()).getGrid().getNumCols(), -1);
    }

    void impossibleSizesAreRefused() {
        VERIFY_CONTAINS(errorOf([] { return World(0, 5); }), "at least 1 row and 1 column, not 0 by 5");
        VERIFY_CONTAINS(errorOf([] { return TorusGrid(5, -1); }), "not 5 by -1");
        VERIFY_CONTAINS(errorOf([] { return UnboundedGrid(INT_MAX, INT_MAX); }), "past the limit");
    }

    void putMovesAndRemoveEmpties() {
        for (const GridShape& shape : builtInKinds(4, 4)) {
            World world(shape);
            Grid& grid = world.getGrid();
            Actor& bug = world.add<Bug>({0, 0});
            Actor& rock = world.add<Rock>({3, 3});
            QCOMPARE(grid.put({1, 2}, bug), nullptr);
            QCOMPARE(grid.put({1, 2}, bug), nullptr);
            QCOMPARE(grid.put({3, 3}, bug), &rock);
            QVERIFY(!rock.isInGrid());
            QCOMPARE(cellsOf(grid.getOccupiedLocations()), "(3, 3)");
            QCOMPARE(grid.remove({3, 3}), &bug);
            QCOMPARE(grid.remove({3, 3}), nullptr);
            QCOMPARE(world.getActorCount(), 0);
        }
    }

    void neighboursRunClockwiseFromNorth() {
        for (const GridShape& shape : builtInKinds(3, 3)) {
            World world(shape);
            for (const Location cell : LocationList{{0, 0}, {2, 1}, {1, 1}, {0, 2}}) {
                world.add<Rock>(cell);
            }
            const Grid& grid = world.getGrid();
            QCOMPARE(cellsOf(grid.getValidAdjacentLocations({1, 1})),
                     "(0, 1) (0, 2) (1, 2) (2, 2) (2, 1) (2, 0) (1, 0) (0, 0)");
            QCOMPARE(cellsOf(grid.getEmptyAdjacentLocations({1, 1})), "(0, 1) (1, 2) (2, 2) (2, 0) (1, 0)");
            QCOMPARE(cellsOf(grid.getOccupiedAdjacentLocations({1, 1})), "(0, 2) (2, 1) (0, 0)");
            QCOMPARE(cellsOf(grid.getNeighbors({1, 1})), "(0, 2) (2, 1) (0, 0)");
            QCOMPARE(cellsOf(grid.getOccupiedLocations()), "(0, 0) (0, 2) (1, 1) (2, 1)");
        }
    }

    void aCornersNeighboursDependOnTheEdges() {
        const auto around = [](const GridShape& shape) {
            return cellsOf(World(shape).getGrid().getEmptyAdjacentLocations({0, 0}));
        };
        QCOMPARE(around(BoundedGrid(4, 5)), "(0, 1) (1, 1) (1, 0)");
        QCOMPARE(around(BoundedGrid(1, 1)), "");
        QCOMPARE(around(TorusGrid(4, 5)), "(3, 0) (3, 1) (0, 1) (1, 1) (1, 0) (1, 4) (0, 4) (3, 4)");
        QCOMPARE(around(TorusGrid(2, 2)), "(1, 0) (1, 1) (0, 1)");
        QCOMPARE(around(UnboundedGrid(1, 1)), "(-1, 0) (-1, 1) (0, 1) (1, 1) (1, 0) (1, -1) (0, -1) (-1, -1)");
    }

    void aTinyTorusListsEachOtherCellOnce() {
        for (int rows = 1; rows <= 4; ++rows) {
            for (int cols = 1; cols <= 4; ++cols) {
                World world{TorusGrid(rows, cols)};
                while (const auto cell = world.getRandomEmptyLocation()) {
                    world.add<Rock>(*cell);
                }
                for (Actor* rock : world.getActors()) {
                    const ActorList neighbors = world.getGrid().getNeighbors(rock->getLocation());
                    QCOMPARE(neighbors.size(), (std::min(rows, 3) * std::min(cols, 3)) - 1);
                    QCOMPARE(std::ssize(std::set(neighbors.begin(), neighbors.end())), neighbors.size());
                    QVERIFY(!neighbors.contains(rock));
                }
            }
        }
    }

    void aTorusWrapsAndTakesTheShortWay() {
        World world{TorusGrid(10, 20)};
        const Grid& grid = world.getGrid();
        Actor& rock = world.add<Rock>({-1, 45});
        QCOMPARE(rock.getLocation(), Location(9, 5));
        QCOMPARE(grid.get({19, -15}), &rock);
        QCOMPARE(grid.wrap({INT_MIN, INT_MAX}), Location(2, 7));
        QCOMPARE(grid.getOffset({1, 18}, {8, 2}), Location(-3, 4));
        QCOMPARE(grid.getDistance({1, 18}, {8, 2}), 5.0);
        QCOMPARE(grid.getDirectionToward({0, 0}, {9, 19}), Location::NORTHWEST);
        QCOMPARE(World(10, 20).getGrid().getDirectionToward({0, 0}, {9, 19}), Location::SOUTHEAST);
    }

    void anInvalidLocationIsNamedAndChangesNothing() {
        World world(3, 4);
        Grid& grid = world.getGrid();
        Actor& bug = world.add<Bug>({1, 1});
        for (const Location cell : LocationList{{-1, 0}, {0, -1}, {3, 0}, {0, 4}, {INT_MIN, INT_MAX}}) {
            QVERIFY(!grid.isValid(cell));
            const std::vector<std::function<void()>> uses{
                [&] { grid.get(cell); },          [&] { grid.put(cell, bug); },
                [&] { grid.remove(cell); },       [&] { grid.getEmptyAdjacentLocations(cell); },
                [&] { grid.getNeighbors(cell); }, [&] { grid.getDistance({0, 0}, cell); },
                [&] { bug.moveTo(cell); },        [&] { world.add<Rock>(cell); }};
            for (const auto& use : uses) {
                QCOMPARE(errorOf(std::cref(use)), "location " + cell.toString() +
                                                      " is outside the grid, which has rows 0 to 2 and columns 0 to 3");
            }
        }
        QCOMPARE(cellsOf(world.getActors()), "(1, 1)");
    }

    void theUnboundedGridHasFarCorners() {
        constexpr int EDGE = limits::MAX_COORDINATE;
        const std::vector<Location> corners{{-EDGE, -EDGE}, {-EDGE, EDGE}, {EDGE, -EDGE}, {EDGE, EDGE}};
        World together{UnboundedGrid()};
        for (const Location corner : corners) {
            together.add<Rock>(corner);
            World alone{UnboundedGrid()};
            alone.add<Bug>(corner);
            run(alone, 12);
            QCOMPARE(alone.getGrid().getValidAdjacentLocations(corner).size(), 3);
            QCOMPARE(alone.countOfType(typeid(Bug)), 1);
        }
        run(together, 3);
        const Grid& grid = together.getGrid();
        QCOMPARE(cellsOf(grid.getOccupiedLocations()), cellsOf(corners));
        QCOMPARE(grid.getDistance(corners[0], corners[3]), 2.0 * EDGE * std::sqrt(2.0));
        VERIFY_CONTAINS(errorOf([&] { grid.get({EDGE + 1, 0}); }), "(1000000001, 0) is outside the grid");
    }

    void theUnboundedGridKeepsActorsThatSpread() {
        World world{UnboundedGrid(3, 3)};
        for (int direction = 0; direction < 360; direction += 45) {
            world.add<Bug>(Location(1, 1).getAdjacentLocation(direction)).setDirection(direction);
        }
        for (int step = 1; step <= 150; ++step) {
            world.step();
            const LocationList cells = world.getGrid().getOccupiedLocations();
            QCOMPARE(std::ssize(cells), 8 * (step + 1));
            QVERIFY(std::ranges::is_sorted(cells));
            QCOMPARE(cells.front(), Location(-step, -step));
            QCOMPARE(cells.back(), Location(2 + step, 2 + step));
            QVERIFY(world.getGrid().get(cells.front())->is<Bug>());
            QCOMPARE(world.getGrid().getNeighbors(cells.back()).size(), 1);
        }
    }

    void aRandomEmptyLocationIsOneDrawOverTheEmptyCells() {
        World world = javaWorld(2, 3);
        world.add<Rock>({0, 1});
        world.add<Rock>({1, 0});
        std::vector<Location> chosen;
        while (const auto cell = world.getRandomEmptyLocation()) {
            chosen.push_back(world.add<Rock>(*cell).getLocation());
        }
        QCOMPARE(cellsOf(chosen), "(1, 1) (1, 2) (0, 0) (0, 2)");
        QCOMPARE(drawsOf(world), 4);
    }

    void aFaultyStorageIsReported() {
        const GridKind none{"none", Edges::Walls, [](int, int) { return nullptr; }};
        VERIFY_CONTAINS(errorOf([&] { return World(GridShape(none, 2, 2)); }), "'none' made no storage");

        World world(
            GridShape({"leaky", Edges::Walls, [](int, int) { return std::make_unique<ForgetfulStorage>(); }}, 2, 2));
        world.add<Rock>({0, 0});
        QCOMPARE(errorOf([&] { world.step(); }), "the storage of the 'leaky' grid lists 0 actors, but was given 1");
    }
};

GRIDWORLD_SUITE(GridTest, gridworld::testing::NoApplication)
#include "grid_test.moc"
