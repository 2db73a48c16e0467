// The scenario `realms`: a dozen empires start far apart on generated land.

#include "scenario.h"

#include "realm_rules.h"

#include <gridworld/empires/fortress.h>
#include <gridworld/empires/rules.h>
#include <gridworld/world.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

using namespace gridworld;
using empires::Fortress;

namespace realms {
namespace {

constexpr int REALMS_ROWS = 38;
constexpr int REALMS_COLS = 52;

const Parameter<int> startingEmpires{
    "realms.empires",
    12,
    {2, 48},
    "The number of empires at the start, on a map of the usual size. A larger map gets more.",
    ParameterScope::World};

/// After this many cells in a row that are too near an empire, empires may start nearer to each other.
constexpr int ATTEMPTS_PER_SPACING = 300;

/// The first eight side colours are easy to tell apart, and these four make them a dozen.
Color colorOfEmpire(int index) {
    constexpr int CHOSEN = 8;
    constexpr std::array MORE{Color::fromRgb(0xff69b4), Color::YELLOW, Color::fromRgb(0x7fff00),
                              Color::fromRgb(0x9370db)};
    if (index < CHOSEN) {
        return getSideColor(index);
    }
    if (index < CHOSEN + std::ssize(MORE)) {
        return MORE.at(index - CHOSEN);
    }
    return getSideColor(index - static_cast<int>(MORE.size()));
}

/// The largest set of valid cells that are connected. An empire that started elsewhere could never be conquered.
std::vector<Location> findMainland(const Grid& grid) {
    const int rows = grid.getShape().getRows();
    const int cols = grid.getShape().getCols();
    std::vector<bool> isSeen(static_cast<std::size_t>(rows) * cols);
    std::vector<Location> land;
    const auto visit = [&](Location cell) {
        const bool isInArea = cell.getRow() >= 0 && cell.getRow() < rows && cell.getCol() >= 0 && cell.getCol() < cols;
        if (isInArea && grid.isValid(cell) && !isSeen[(cell.getRow() * cols) + cell.getCol()]) {
            isSeen[(cell.getRow() * cols) + cell.getCol()] = true;
            land.push_back(cell);
        }
    };
    std::vector<Location> largest;
    for (int index = 0; index < rows * cols; ++index) {
        land.clear();
        visit({index / cols, index % cols});
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
        for (std::size_t next = 0; next < land.size(); ++next) {
            std::ranges::for_each(grid.getValidAdjacentLocations(land[next]), visit);
        }
        if (land.size() > largest.size()) {
            largest.swap(land);
        }
    }
    return largest;
}

void setUpRealms(World& world, const Registry& /*registry*/) {
    const Grid& grid = world.getGrid();
    const double usualMaps = 1.0 * grid.getShape().getRows() * grid.getShape().getCols() / (REALMS_ROWS * REALMS_COLS);
    const auto wanted =
        static_cast<int>(std::max(std::lround(world.getParameters().get(startingEmpires) * usualMaps), 2L));

    std::vector<Location> sites = findMainland(grid);
    const int count = std::min(wanted, static_cast<int>(sites.size()));
    int spacing = static_cast<int>(std::sqrt(static_cast<double>(sites.size()) / wanted));
    const auto isCramped = [&](Location cell) {
        return grid.getValidAdjacentLocations(cell).size() < 8 || grid.getGround(cell) == GroundKind::FORD;
    };
    if (std::ssize(sites) - std::ranges::count_if(sites, isCramped) >= 10 * std::int64_t{count}) {
        std::erase_if(sites, isCramped);
    }

    for (int placed = 0, attempts = 0; placed < count;) {
        const Location cell = world.getRandom().pick(sites);
        if (grid.get(cell) == nullptr && grid.getNeighborsWithin(cell, spacing).empty()) {
            world.add<Fortress>(cell, colorOfEmpire(placed));
            ++placed;
            attempts = 0;
            continue;
        }
        ++attempts;
        if (attempts % ATTEMPTS_PER_SPACING == 0) {
            spacing = std::max(spacing - 1, 0);
        }
    }
}

}  // namespace

void turnOnRealmsRules(Parameters& parameters) {
    parameters.set(spacing, 3);
    parameters.set(supply, 13);
    parameters.set(marchAfter, 150);
    parameters.set(revoltChance, 0.05);
    // Armies that march raze fortresses quickly, so peasants have to build more of them.
    parameters.set(empires::peasantChance, 0.02);
    parameters.set(empires::buildChance, 0.06);
}

void registerScenario(Registry& registry) {
    registry.addParameter(startingEmpires);
    registry.setLabel(startingEmpires, "Realms at the start");
    registry.setForSetUpOnly(startingEmpires);
    const auto setRules = [](Parameters& parameters) {
        turnOnRealmsRules(parameters);
        parameters.set(actingOrder, Order::Shuffled);
    };
    registry.addScenario(
        {.name = "realms",
         .description = "A dozen empires fight over a continent. Watch armies march, and the greatest empire split.",
         .rows = REALMS_ROWS,
         .cols = REALMS_COLS,
         .generator = {{{"Fortress", 0.008}}},
         .setUp = setUpRealms,
         .stepsPerSecond = 20,
         .previewStep = 300,
         .setRules = setRules,
         .land = LandGenerator(LandForm::Continent),
         .previewsWholeMap = true});
}

}  // namespace realms
