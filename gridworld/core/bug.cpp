#include <gridworld/bug.h>

namespace gridworld {

void Bug::act() {
    if (canMove()) {
        move();
    } else {
        turn();
    }
}

bool Bug::canMove() const {
    if (!isInGrid()) {
        return false;
    }
    const Location ahead = getLocation().getAdjacentLocation(getDirection());
    if (!getGrid().isValid(ahead)) {
        return false;
    }
    const Actor* const occupant = getGrid().get(ahead);
    return occupant == nullptr || occupant->is<Flower>();
}

void Bug::move() {
    if (!isInGrid()) {
        return;
    }
    Grid& grid = getGrid();
    const Location here = getLocation();
    const Location ahead = here.getAdjacentLocation(getDirection());
    if (grid.isValid(ahead)) {
        moveTo(ahead);
    } else {
        removeSelfFromGrid();
    }
    // On a torus one cell wide, ahead can be here again.
    if (grid.get(here) == nullptr) {
        getWorld().add<Flower>(here, getColor());
    }
}

void Bug::turn() {
    setDirection(getDirection() + Location::HALF_RIGHT);
}

Appearance Bug::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/bug.svg")};
}

}  // namespace gridworld
