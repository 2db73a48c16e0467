// World::diffuse() and LayerSnapshot, against the same rules written with World::get().

#include "gridworld/every_kind.h"
#include "support/testing.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

using namespace gridworld;

namespace {

const CellLayer<double> heat{"test.heat", 0, {0, 100}, "", Color::WHITE, Color::BLACK};
const CellLayer<int> height{"test.height", 1, {0, 3}, "", Color::WHITE, Color::BLACK};

/// Worlds of many kinds and sizes with random values, with and without lakes.
std::vector<World> randomWorlds() {
    std::vector<World> worlds;
    Random random(4);
    for (const auto& [rows, cols] : {std::pair{3, 3}, {4, 70}, {70, 5}, {67, 131}}) {
        for (const GridShape& shape : everyKind(rows, cols)) {
            World& world = worlds.emplace_back(shape);
            world.updateCells(heat, [&](double /*old*/) { return 10 * random.nextDouble(); });
            world.updateCells(height, [&](int /*old*/) { return random.nextInt(4); });
            if (shape.getKind().edges != Edges::Open) {
                World flooded = world;
                flooded.getGrid().setGround({0, 0}, GroundKind::WATER);
                flooded.getGrid().setGround({rows / 2, cols / 2}, GroundKind::WATER);
                worlds.push_back(std::move(flooded));
            }
        }
    }
    return worlds;
}

double diffusedByHand(const World& world, Location cell, double share) {
    const GridShape& shape = world.getGrid().getShape();
    const double own = world.get(heat, cell);
    double result = own;
    for (const Location other : world.getGrid().getValidAdjacentLocations(cell)) {
        const bool hasRow = other.getRow() >= 0 && other.getRow() < shape.getRows();
        const bool hasCol = other.getCol() >= 0 && other.getCol() < shape.getCols();
        if (hasRow && hasCol) {
            result += (world.get(heat, other) - own) * share / 8;
        }
    }
    return result;
}

double totalHeat(const World& world) {
    double total = 0;
    world.forEachCell(heat, [&total](Location /*cell*/, double value) { total += value; });
    return total;
}

bool readsAsTheWorldDoes(const LayerSnapshot<int>& snapshot, const World& world, Location cell) {
    std::vector<int> values;
    for (const Location other : world.getGrid().getValidAdjacentLocations(cell)) {
        values.push_back(world.get(height, other));
    }
    return snapshot.get(cell) == world.get(height, cell) && std::ranges::equal(snapshot.getNeighbors(cell), values) &&
           snapshot.sumNeighbors(cell) == std::reduce(values.begin(), values.end()) &&
           snapshot.countNeighbors(cell) == std::ssize(values) &&
           snapshot.countNeighbors(cell, 0) == std::ranges::count(values, 0);
}

}  // namespace

class DiffusionTest : public QObject {
    Q_OBJECT

private slots:
    void aCornerKeepsWhatWouldCrossAnEdge() {
        World world(3, 3);
        world.set(heat, {0, 0}, 16);
        world.diffuse(heat, 0.5);
        QCOMPARE(world.get(heat, {0, 0}), 13.0);
        QCOMPARE(world.get(heat, {1, 1}), 1.0);
        QCOMPARE(world.countCells(heat, 0), 5);
    }

    void diffusionFollowsItsRuleAndLosesNothing() {
        for (const World& before : randomWorlds()) {
            World world = before;
            world.diffuse(heat, 0.7);
            double worstError = 0;
            world.forEachCell(heat, [&](Location cell, double value) {
                worstError = std::max(worstError, std::abs(value - diffusedByHand(before, cell, 0.7)));
            });
            QVERIFY(worstError < 1e-12);
            QVERIFY(std::abs(totalHeat(world) - totalHeat(before)) < 1e-8);
        }
    }

    void misuseIsRefused() {
        World world(3, 3);
        for (const double share : {-0.1, 1.1, std::nan("")}) {
            VERIFY_CONTAINS(errorOf([&] { world.diffuse(heat, share); }), "from 0 to 1");
        }
        const auto diffuseInside = [&](double own) {
            world.diffuse(heat, 0.5);
            return own;
        };
        VERIFY_CONTAINS(errorOf([&] { world.updateCells(heat, diffuseInside); }), "inside its own updateCells()");
        VERIFY_CONTAINS(errorOf([&] { world.getSnapshot(heat).sumNeighbors({3, 0}); }), "outside the grid");
    }

    void aSnapshotKeepsTheValuesOfItsMoment() {
        for (const World& before : randomWorlds()) {
            World world = before;
            const LayerSnapshot<int> snapshot = world.getSnapshot(height);
            world.updateCells(height, [](int /*old*/) { return 2; });
            const GridShape& shape = world.getGrid().getShape();
            for (int row = -2; row < shape.getRows() + 2; ++row) {
                for (int col = -2; col < shape.getCols() + 2; ++col) {
                    QVERIFY(!before.getGrid().isValid({row, col}) || readsAsTheWorldDoes(snapshot, before, {row, col}));
                }
            }
        }
    }

    void aColourScaleIsApartFromTheRange() {
        const CellLayer<double> scaled = heat.withColorScale({1, 2});
        QCOMPARE(scaled.getColor(0.5), Color::WHITE);
        QCOMPARE(scaled.getColor(1.5), heat.getColor(50));
        QCOMPARE(scaled.getColor(3), Color::BLACK);
        QCOMPARE(scaled.getRange().maximum, 100.0);
        VERIFY_CONTAINS(errorOf([] { static_cast<void>(heat.withColorScale({2, 2})); }), "test.heat");
    }
};

GRIDWORLD_SUITE(DiffusionTest, QCoreApplication)
#include "diffusion_test.moc"
