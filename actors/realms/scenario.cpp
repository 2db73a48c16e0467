// The scenario `realms`: a dozen empires start far apart on generated land.

#include "scenario.h"

#include "lands.h"
#include "realm_rules.h"
#include "sea_lanes.h"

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
    "The number of empires at the start, on land of the usual size. More land gets more.",
    ParameterScope::World};
const Parameter<bool> laysSeaLanes{"realms.seaLanes", true,
                                   "Whether sea lanes are laid at the start, to islands and round narrow necks.",
                                   ParameterScope::World};

/// Generated land of the usual size has from the first to the second of these numbers of cells.
constexpr std::array USUAL_LAND{850.0, 1700.0};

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

int countEmpiresFor(std::size_t landCells, int usualCount) {
    const auto land = static_cast<double>(landCells);
    const double factor = land / std::clamp(land, USUAL_LAND[0], USUAL_LAND[1]);
    const auto count = static_cast<int>(std::max(std::lround(usualCount * factor), 2L));
    return std::min(count, static_cast<int>(landCells));
}

void setUpRealms(World& world, const Registry& /*registry*/) {
    Grid& grid = world.getGrid();
    if (world.getParameters().get(laysSeaLanes)) {
        laySeaLanes(grid);
    }
    // An empire that started off the mainland could never be conquered.
    std::vector<Location> sites = findMainland(grid);
    std::erase_if(sites, [&](Location cell) { return grid.getGround(cell) == GroundKind::SEA_LANE; });
    if (sites.empty()) {
        return;
    }
    const int count = countEmpiresFor(sites.size(), world.getParameters().get(startingEmpires));
    int spacing = static_cast<int>(std::sqrt(static_cast<double>(sites.size()) / count));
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
    parameters.set(spacing, 5);
    parameters.set(supply, 17);
    parameters.set(walls, 32);
    parameters.set(mendRate, 0.1);
    parameters.set(repelChance, 0.25);
    parameters.set(fallsWithLastFortress, true);
    parameters.set(musterShare, 0.8);
    parameters.set(truce, 190);
    parameters.set(stagger, 500);
    parameters.set(leaveAfter, 60);
    parameters.set(leagueChance, 0.05);
    parameters.set(risingChance, 0.02);
    parameters.set(submitAfter, 550);
    // The land has to be settled, and the armies raised, before the truce ends.
    parameters.set(empires::footSoldierChance, 0.13);
    parameters.set(empires::archerChance, 0.015);
    parameters.set(empires::peasantChance, 0.08);
    parameters.set(empires::buildChance, 0.06);
}

void registerScenario(Registry& registry) {
    registry.addParameter(startingEmpires);
    registry.setLabel(startingEmpires, "Realms at the start");
    registry.setForSetUpOnly(startingEmpires);
    registry.addParameter(laysSeaLanes);
    registry.setLabel(laysSeaLanes, "Sea lanes at the start");
    registry.setForSetUpOnly(laysSeaLanes);
    const auto setRules = [](Parameters& parameters) {
        turnOnRealmsRules(parameters);
        parameters.set(actingOrder, Order::Shuffled);
    };
    registry.addScenario(
        {.name = "realms",
         .description = "A dozen empires fight over a continent. Watch armies lay siege, and the fallen rise again.",
         .rows = REALMS_ROWS,
         .cols = REALMS_COLS,
         .generator = {{{"Fortress", 0.008}}},
         .setUp = setUpRealms,
         .stepsPerSecond = 12,
         .previewStep = 400,
         .setRules = setRules,
         .land = LandGenerator(LandForm::Continent),
         .previewsWholeMap = true});
}

}  // namespace realms
