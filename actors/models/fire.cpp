// A forest fire, which shows percolation: a little more density decides whether the fire crosses the forest. It is a
// layer and a phase, with no actors.

#include "models.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace gridworld::models {
namespace {

enum class Plot : std::uint8_t { Bare, Tree, Burning, Burnt };

const Parameter<double> density{
    "fire.density", 0.6, {0, 1}, "The share of cells that have a tree at the start.", ParameterScope::World};
const CellLayer<Plot> forest{"fire.forest",
                             Plot::Bare,
                             {{"bare", Color(226, 214, 178)},
                              {"tree", Color(52, 128, 66)},
                              {"burning", Color(255, 96, 10)},
                              {"burnt", Color(62, 48, 44)}},
                             "What stands in each cell."};

void spreadFire(World& world) {
    const auto isBurning = [&](Location cell) { return world.get(forest, cell) == Plot::Burning; };
    world.updateCells(forest, [&](Location cell, Plot plot) {
        if (plot == Plot::Tree && std::ranges::any_of(world.getGrid().getValidSideLocations(cell), isBurning)) {
            return Plot::Burning;
        }
        return plot == Plot::Burning ? Plot::Burnt : plot;
    });
    if (world.countCells(forest, Plot::Burning) == 0) {
        world.finish("The fire has gone out");
    }
}

const StepPhase spreading{"fire.spreading", StepPhase::AfterActors, "Fire spreads to the four sides, and burns out.",
                          spreadFire};

double burnedShare(const World& world) {
    const double burned = world.countCells(forest, Plot::Burning) + world.countCells(forest, Plot::Burnt);
    return burned / std::max(burned + world.countCells(forest, Plot::Tree), 1.0);
}

void setUp(World& world, const Registry& /*registry*/) {
    int litRow = -1;
    world.updateCells(forest, [&](Location cell, Plot /*old*/) {
        // The fire is lit in the westmost cell of each row that isn't blocked.
        const bool isWestmost = cell.getRow() != litRow;
        litRow = cell.getRow();
        const bool hasTree = world.getRandom().chance(world.getParameters().get(density));
        if (!hasTree) {
            return Plot::Bare;
        }
        return isWestmost ? Plot::Burning : Plot::Tree;
    });
    world.addPhase(spreading);
}

}  // namespace

void registerFire(Registry& registry) {
    registry.beginFamily("Fire");
    registry.addParameter(density);
    registry.setLabel(density, "Trees at the start");
    registry.setForSetUpOnly(density);
    registry.addLayer(forest);
    registry.addPhase(spreading);
    registry.addMeasure({"fire.burned", "The share of the trees that the fire has reached.", burnedShare, true},
                        spreading);
    registry.addScenario(
        {.name = "fire",
         .description = "A forest is lit along its western edge. Watch whether the fire finds a way across.",
         .rows = 100,
         .cols = 150,
         .setUp = setUp,
         .stepsPerSecond = 20,
         .previewStep = 90,
         .previewsWholeMap = true});
}

}  // namespace gridworld::models
