#include <gridworld/grid.h>

#include "core/actor_listing.h"

#include <algorithm>
#include <cmath>

namespace gridworld {
namespace {

using detail::WorldState;

/// Converts an @p offset on a torus to the shorter way round. If both ways are equally long, it keeps the one that
/// doesn't cross the edge.
int shortestWayRound(int offset, int size) {
    if (2 * offset > size) {
        return offset - size;
    }
    return 2 * offset < -size ? offset + size : offset;
}

Q_NEVER_INLINE ActorList listActorsAt(const WorldState& world, Location location) {
    const Location cell = world.cells().resolve(location);
    ActorList actors;
    if (Actor* const occupant = world.cells().get(cell)) {
        actors.push_back(occupant);
    }
    if (world.stacks() != nullptr) {
        world.stacks()->appendActorsAt(cell, actors);
    }
    return actors;
}

}  // namespace

Grid::Grid(GridShape shape, detail::WorldCore& owner) : m_cells(std::move(shape)), m_owner(&owner) {}

Grid::~Grid() = default;

Actor* Grid::put(Location location, Actor& actor) {
    return WorldState::of(*m_owner).put(actor, location);
}

Actor* Grid::remove(Location location) {
    Actor* const occupant = get(location);
    if (occupant != nullptr) {
        WorldState::of(*m_owner).remove(*occupant, Cause::Removal);
    }
    return occupant;
}

LocationList Grid::getOccupiedLocations() const {
    LocationList locations;
    for (const Actor* actor : detail::listOccupants(WorldState::of(*m_owner))) {
        locations.push_back(actor->getLocation());
    }
    return locations;
}

std::vector<Actor*> Grid::getActorsIn(Location topLeft, Location bottomRight) const {
    std::vector<Actor*> actors = detail::listActorsIn(WorldState::of(*m_owner), topLeft, bottomRight);
    if (m_cells.storage || WorldState::of(*m_owner).stacks() != nullptr) {
        std::ranges::stable_sort(actors, {}, &Actor::getLocation);
    }
    return actors;
}

ActorList Grid::getActorsAt(Location location) const {
    const WorldState& world = WorldState::of(*m_owner);
    const detail::ActorStacks* const stacks = world.stacks();
    // Many worlds have only stackable actors, and needn't wait for an empty cell to come from memory.
    if (stacks != nullptr && world.occupantCount() == 0 && stacks->isInArray(location)) {
        return stacks->listInArray(location);
    }
    return listActorsAt(world, location);
}

const GroundKind& Grid::getGround(Location location) const {
    const Location cell = m_cells.resolve(location);
    return hasGround() ? m_cells.ground->kindAt(cell) : GroundKind::PLAIN;
}

void Grid::setGround(Location location, const GroundKind& kind) {
    WorldState::of(*m_owner).setGround(m_cells.resolve(location), kind);
}

int Grid::countValidCells() const {
    return (getShape().getRows() * getShape().getCols()) - (hasGround() ? m_cells.ground->blockedCount() : 0);
}

Location Grid::wrap(Location location) const {
    return m_cells.wrap(location);
}

LocationList Grid::getOccupiedAdjacentLocations(Location location) const {
    LocationList cells;
    for (const Actor* neighbor : getNeighbors(location)) {
        cells.push_back(neighbor->getLocation());
    }
    return cells;
}

Location Grid::getOffset(Location from, Location to) const {
    from = m_cells.resolve(from);
    to = m_cells.resolve(to);
    const int rows = to.getRow() - from.getRow();
    const int cols = to.getCol() - from.getCol();
    if (getShape().getKind().edges != Edges::Wrapped) {
        return {rows, cols};
    }
    return {shortestWayRound(rows, getShape().getRows()), shortestWayRound(cols, getShape().getCols())};
}

double Grid::getDistance(Location from, Location to) const {
    const Location offset = getOffset(from, to);
    const std::int64_t rows = offset.getRow();
    const std::int64_t cols = offset.getCol();
    return std::sqrt(static_cast<double>((rows * rows) + (cols * cols)));
}

int Grid::getDirectionToward(Location from, Location to) const {
    return Location().getDirectionToward(getOffset(from, to));
}

}  // namespace gridworld
