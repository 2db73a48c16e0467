// Conway's Game of Life. A live cell is an actor, and one phase changes all cells at once.

#include "models.h"

#include <gridworld/gridworld.h>

#include <algorithm>
#include <vector>

namespace gridworld::models {

class Cell : public Actor {
    Q_GADGET

public:
    Cell() : Actor(Color(23, 105, 120)) {}
    void act() override {}
    Appearance getAppearance() const override { return {":/gridworld/sprites/cell.svg", Facing::Fixed}; }
    std::vector<StepPhase> getRequiredPhases() const override;
};

namespace {

const Parameter<double> density{
    "life.density", 0.3, {0, 1}, "The share of cells that are alive at the start.", ParameterScope::World};

void nextGeneration(World& world) {
    Grid& grid = world.getGrid();
    const auto liveAround = [&](Location place) {
        return std::ranges::count_if(grid.getNeighbors(place), instanceOf<Cell>);
    };
    std::vector<Location> deaths;
    std::vector<Location> births;
    for (const Cell* cell : world.getActorsOfType<Cell>()) {
        const auto neighbors = liveAround(cell->getLocation());
        if (neighbors < 2 || neighbors > 3) {
            deaths.push_back(cell->getLocation());
        }
        for (const Location place : grid.getEmptyAdjacentLocations(cell->getLocation())) {
            if (liveAround(place) == 3) {
                births.push_back(place);
            }
        }
    }
    for (const Location place : deaths) {
        grid.remove(place);
    }
    for (const Location place : births) {
        if (grid.get(place) == nullptr) {  // Each of its three neighbours has listed it.
            world.add<Cell>(place);
        }
    }
}

const StepPhase generation{"life.generation", StepPhase::AfterActors, "Cells are born and die, all at once.",
                           nextGeneration};

void setUp(World& world, const Registry& registry) {
    world.addPhase(generation);
    GridGenerator{{{"life.Cell", world.getParameters().get(density)}}}.fill(world, registry);
}

}  // namespace

std::vector<StepPhase> Cell::getRequiredPhases() const {
    return {generation};
}

void registerLife(Registry& registry) {
    registry.beginFamily("Life");
    registry.add<Cell>("life.Cell").setDescription("Lives on with two or three neighbours, and is born with three.");
    registry.addParameter(density);
    registry.setLabel(density, "Alive at the start");
    registry.setForSetUpOnly(density);
    registry.addPhase(generation);
    registry.addMeasure({"life.alive", "The number of live cells.", &World::countOfType<Cell>}, generation);
    registry.addScenario(
        {.name = "life",
         .description = "Conway's Game of Life. Watch the soup settle into still shapes, blinkers and gliders.",
         .rows = 48,
         .cols = 76,
         .generator = {{{"life.Cell", 0.3}}},
         .setUp = setUp,
         .previewsWholeMap = true});
}

}  // namespace gridworld::models

#include "life.moc"
