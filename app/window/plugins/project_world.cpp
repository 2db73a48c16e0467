#include "window/plugins/project_world.h"

#include <gridworld/flower.h>
#include <gridworld/rock.h>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr int PROJECT_ROWS = 12;
constexpr int PROJECT_COLS = 16;

/// Cells that leave each actor some room, from the middle outward.
LocationList cellsForOwnActors() {
    LocationList cells;
    for (const int row : {7, 4, 10, 1}) {
        for (const int col : {5, 9, 2, 13}) {
            cells.push_back({row, col});
        }
    }
    return cells;
}

}  // namespace

const Scenario* findOwnScenario(const Registry& registry) {
    const auto own = std::ranges::find(registry.getScenarios(), false, &RegistryEntry::isBuiltIn);
    return own == registry.getScenarios().end() ? nullptr : &*own;
}

World makeProjectWorld(const Registry& registry) {
    World world(PROJECT_ROWS, PROJECT_COLS);
    for (const Location cell : {Location(2, 9), Location(5, 13), Location(9, 3), Location(9, 11)}) {
        world.add<Rock>(cell);
    }
    for (const Location cell : {Location(2, 3), Location(3, 12), Location(6, 1), Location(8, 14)}) {
        world.add<Flower>(cell);
    }
    const LocationList cells = cellsForOwnActors();
    qsizetype placed = 0;
    for (const ActorType& type : registry.getTypes()) {
        if (!type.isBuiltIn() && placed < cells.size()) {
            type.place(world, cells[placed]);
            ++placed;
        }
    }
    return world;
}

}  // namespace gridworld::app
