#include <gridworld/critter.h>

namespace gridworld {

void Critter::act() {
    if (!isInGrid()) {
        return;
    }
    processActors(getActors());
    if (isInGrid()) {
        makeMove(selectMoveLocation(getMoveLocations()));
    }
}

ActorList Critter::getActors() const {
    return getGrid().getNeighbors(getLocation());
}

void Critter::processActors(const ActorList& actors) {
    for (Actor* actor : actors) {
        if (!actor->is<Rock>() && !actor->is<Critter>()) {
            actor->removeSelfFromGrid();
        }
    }
}

LocationList Critter::getMoveLocations() const {
    return getGrid().getEmptyAdjacentLocations(getLocation());
}

Location Critter::selectMoveLocation(const LocationList& locations) {
    if (locations.empty()) {
        return getLocation();
    }
    return random().pick(locations);
}

void Critter::makeMove(Location location) {
    moveTo(location);
}

Appearance Critter::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/critter.svg"), Facing::Fixed};
}

}  // namespace gridworld
