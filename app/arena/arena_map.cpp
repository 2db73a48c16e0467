#include "arena/arena_map.h"

#include "arena/arena_units.h"

#include <gridworld/land_generator.h>

#include <limits>
#include <set>
#include <span>

namespace gridworld::app {
namespace {

constexpr int ARENA_ROWS = 25;
constexpr int ARENA_COLS = 37;
constexpr int HOME_COL = 6;
constexpr int MIN_ARENA_LAND = ARENA_ROWS * ARENA_COLS * 3 / 5;

Location oppositeOf(Location cell) {
    return {ARENA_ROWS - 1 - cell.getRow(), ARENA_COLS - 1 - cell.getCol()};
}

/// Every cell of the arena, column by column. The second half of the list is the first half after a half turn.
LocationList allArenaCells() {
    LocationList cells;
    for (int index = 0; index < ARENA_ROWS * ARENA_COLS; ++index) {
        cells.push_back({index % ARENA_ROWS, index / ARENA_ROWS});
    }
    return cells;
}

/// Generates the western half of the land, clears it round @p home, and turns a copy into the eastern half.
void laySymmetricLand(Grid& grid, std::uint64_t seed, Location home) {
    World draft(grid.getShape(), Random(seed));
    LandGenerator land(LandForm::Continent);
    land.water = 0.2;
    land.forest = 0.15;
    land.mountains = 0.08;
    land.hasBays = false;
    land.fill(draft);
    const LocationList cells = allArenaCells();
    for (const Location cell : std::span(cells).first((cells.size() / 2) + 1)) {
        const bool isAtHome = grid.getDistance(cell, home) < 3;
        const GroundKind& drafted = draft.getGrid().getGround(cell);
        const GroundKind& kind = isAtHome ? GroundKind::PLAIN : drafted;
        grid.setGround(cell, kind);
        grid.setGround(oppositeOf(cell), kind);
    }
}

/// Floods the land that can't be reached from @p home.
void floodUnreachable(Grid& grid, Location home) {
    std::set<Location> reached{home};
    LocationList open{home};
    while (!open.empty()) {
        const Location cell = open.back();
        open.pop_back();
        for (const Location neighbor : grid.getValidAdjacentLocations(cell)) {
            if (!reached.contains(neighbor)) {
                reached.insert(neighbor);
                open.push_back(neighbor);
            }
        }
    }
    for (const Location cell : allArenaCells()) {
        if (grid.isValid(cell) && !reached.contains(cell)) {
            grid.setGround(cell, GroundKind::WATER);
        }
    }
}

}  // namespace

World makeArenaWorld(std::uint64_t seed, const Parameters& rules) {
    World world(BoundedGrid(ARENA_ROWS, ARENA_COLS), Random(seed));
    world.getParameters() = rules;
    world.getParameters().set(actingOrder, Order::Shuffled);
    Grid& grid = world.getGrid();
    const Location home(HOME_COL + world.getRandom().nextInt(ARENA_ROWS - (2 * HOME_COL)), HOME_COL);
    do {
        const int landSeed = world.getRandom().nextInt(std::numeric_limits<int>::max());
        laySymmetricLand(grid, static_cast<std::uint64_t>(landSeed), home);
        floodUnreachable(grid, home);
    } while (!grid.isValid(oppositeOf(home)) || grid.countValidCells() < MIN_ARENA_LAND);

    for (const auto& [kind, cell] : {std::pair(UnitKind::Fortress, home),
                                     {UnitKind::FootSoldier, home.getAdjacentLocation(Location::NORTHEAST)},
                                     {UnitKind::Horseman, home.getAdjacentLocation(Location::SOUTHEAST)},
                                     {UnitKind::Archer, home.getAdjacentLocation(Location::EAST)},
                                     {UnitKind::Peasant, home.getAdjacentLocation(Location::WEST)}}) {
        addArenaUnit(world, kind, cell, SEAT_COLORS[0]).setDirection(Location::EAST);
        addArenaUnit(world, kind, oppositeOf(cell), SEAT_COLORS[1]).setDirection(Location::WEST);
    }
    return world;
}

}  // namespace gridworld::app
