// Benchmarks of layers, of finding empty cells, and of the built-in models.

#include "core/snapshot.h"
#include "measure.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridworld::bench {
namespace {

const Parameter<int> residentRadius{"resident.radius", 1, {1, 9}, ""};
const Parameter<int> residentWanted{"resident.wanted", 3, {0, 99}, ""};
const CellLayer<int> countdown{"countdown", 0, {0, 1'000'000}, "", Color::WHITE, Color::BLACK};

Location askWorld(World& world) {
    return world.getRandomEmptyLocation().value();
}

Location drawUntilEmpty(World& world) {
    const Grid& grid = world.getGrid();
    for (;;) {
        const Location cell{world.getRandom().nextInt(grid.getNumRows()), world.getRandom().nextInt(grid.getNumCols())};
        if (grid.get(cell) == nullptr) {
            return cell;
        }
    }
}

/// Schelling's resident, as a student would write it.
template <auto FIND_HOME>
class PlainResident : public Actor {
public:
    using Actor::Actor;

    void act() override {
        const int reach = parameter(residentRadius);
        const Location here = getLocation();
        int alike = 0;
        for (int row = here.getRow() - reach; row <= here.getRow() + reach; ++row) {
            for (int col = here.getCol() - reach; col <= here.getCol() + reach; ++col) {
                const Actor* other = getGrid().isValid({row, col}) ? getGrid().get({row, col}) : nullptr;
                alike += other != nullptr && other != this && other->getColor() == getColor() ? 1 : 0;
            }
        }
        if (alike < parameter(residentWanted)) {
            moveTo(FIND_HOME(getWorld()));
        }
    }
};

struct Town {
    int side;
    int residents;
    int radius;
    int wanted;
    int rounds;
};

/// The time for twenty steps of a @p town, whose residents are made by `add(world, cell, color)`.
template <class Add>
double timeTown(const Town& town, int seed, Add add) {
    World world(BoundedGrid(town.side, town.side), Random(seed));
    Parameters& rules = world.getParameters();
    rules.set(actingOrder, Order::Shuffled);
    rules.set(residentRadius, town.radius);
    rules.set(residentWanted, town.wanted);
    rules.setNumber(registry().getParameter(u"segregation.radius"), town.radius);
    rules.setNumber(registry().getParameter(u"segregation.wanted"), town.wanted);
    for (int index = 0; index < town.residents; ++index) {
        add(world, drawUntilEmpty(world), index % 2 == 0 ? Color::RED : Color::BLUE);
    }
    return secondsOf([&] {
        while (world.getStep() < 20) {
            world.step();
        }
    });
}

template <auto FIND_HOME>
void addPlainResident(World& world, Location cell, Color color) {
    world.add<PlainResident<FIND_HOME>>(cell, color);
}

void compareTowns() {
    const auto addBuiltIn = [&type = registry().getType(u"segregation.Resident")](
                                World& world, Location cell, Color color) { type.place(world, cell).setColor(color); };
    for (const Town& town : {Town{40, 1000, 1, 3, 51}, Town{100, 8000, 2, 8, 15}, Town{316, 80'000, 2, 8, 5}}) {
        const auto compare = [&](const QString& what, const auto& add) {
            int seed = 0;
            const Comparison times([&] { return timeTown(town, seed, add); },
                                   [&] { return timeTown(town, seed++, addPlainResident<drawUntilEmpty>); },
                                   town.rounds);
            printRow(QStringLiteral("%1x%1, %2 over drawing").arg(town.side).arg(what), times.ratio.toString());
        };
        compare("asking the world", addPlainResident<askWorld>);
        compare("the built-in model", addBuiltIn);
    }
}

void compareLayerPasses() {
    constexpr int SIDE = 1000;
    constexpr int PASSES = 50;
    const auto countDown = [](int value) { return std::max(value - 1, 0); };
    World world(SIDE, SIDE);
    world.updateCells(countdown, [&](int /*old*/) { return world.getRandom().nextInt(1'000'000); });
    std::vector<int> plain;
    world.forEachCell(countdown, [&](Location /*cell*/, int value) { plain.push_back(value); });
    const auto timePasses = [](const std::function<void()>& pass) {
        return secondsOf([&] {
            for (int count = 0; count < PASSES; ++count) {
                pass();
            }
        });
    };
    const Comparison times([&] { return timePasses([&] { world.updateCells(countdown, countDown); }); },
                           [&] { return timePasses([&] { std::ranges::transform(plain, plain.begin(), countDown); }); },
                           15);
    if (world.get(countdown, {SIDE - 1, SIDE - 1}) != plain.back()) {
        throw Error("the layer and the vector differ");
    }
    printRow("a pass over a layer, over a vector", times.ratio.toString());
    printRow("a snapshot of that layer, of its size",
             QString::number(100.0 * static_cast<double>(host::Snapshot(world).bytes()) / (sizeof(int) * SIDE * SIDE),
                             'f', 2) +
                 u'%');
}

void compareModelAreas() {
    for (const char* name : {"life", "segregation", "pasture", "fire", "sugarscape", "ants", "cooperation"}) {
        const Scenario& scenario = registry().getScenario(name);
        const auto timePerCell = [&](double area) {
            const int rows = static_cast<int>(scenario.rows * std::sqrt(area));
            const int cols = static_cast<int>(scenario.cols * std::sqrt(area));
            World world = scenarioWorld(name, BoundedGrid(rows, cols));
            return secondsOf([&] {
                       while (world.getStep() < 20) {
                           world.step();
                       }
                   }) /
                   rows / cols;
        };
        for (const int area : {10, 100}) {
            const Comparison times([&] { return timePerCell(area); }, [&] { return timePerCell(area / 10.0); });
            printRow(QStringLiteral("%1, %2 times the area over %3").arg(name).arg(area).arg(area / 10),
                     times.ratio.toString());
        }
    }
}

}  // namespace

void measureModels() {
    compareTowns();
    compareLayerPasses();
    compareModelAreas();
}

}  // namespace gridworld::bench
