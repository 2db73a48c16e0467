#include "crab_critter.h"

using namespace gridworld;

namespace classroom {

ActorList CrabCritter::getActors() const {
    ActorList actors;
    for (const Location cell : getLocationsInDirections({Location::AHEAD, Location::HALF_LEFT, Location::HALF_RIGHT})) {
        if (Actor* occupant = getGrid().get(cell)) {
            actors.push_back(occupant);
        }
    }
    return actors;
}

LocationList CrabCritter::getMoveLocations() const {
    LocationList cells = getLocationsInDirections({Location::LEFT, Location::RIGHT});
    cells.removeIf([this](Location cell) { return getGrid().get(cell) != nullptr; });
    return cells;
}

void CrabCritter::makeMove(Location location) {
    if (location == getLocation()) {
        const int turn = random().chance(0.5) ? Location::LEFT : Location::RIGHT;
        setDirection(getDirection() + turn);
    } else {
        Critter::makeMove(location);
    }
}

LocationList CrabCritter::getLocationsInDirections(std::span<const int> turns) const {
    LocationList cells;
    for (const int turn : turns) {
        const Location cell = getGrid().wrap(getLocation().getAdjacentLocation(getDirection() + turn));
        if (getGrid().isValid(cell) && cell != getLocation() && !cells.contains(cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Appearance CrabCritter::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/crab.svg")};
}

}  // namespace classroom
