#include "soldier.h"

#include "rules.h"

using namespace gridworld;

namespace empires {

bool Soldier::canMove() const {
    if (!isInGrid()) {
        return false;
    }
    const Location ahead = getLocation().getAdjacentLocation(getDirection());
    if (!getGrid().isValid(ahead)) {
        return false;
    }
    const Actor* const occupant = getGrid().get(ahead);
    return occupant == nullptr || occupant->is<Flower>() || isEnemy(*this, *occupant);
}

void Soldier::move() {
    const Grid& grid = getGrid();
    const Location ahead = getLocation().getAdjacentLocation(getDirection());
    if (!grid.isValid(ahead)) {
        return;
    }
    Actor* occupant = grid.get(ahead);
    if (occupant != nullptr && isEnemy(*this, *occupant)) {
        strike(*occupant, DAMAGE, Cause::Blow);
        occupant = grid.get(ahead);
    }
    // The victim may have struck back.
    if (isInGrid() && (occupant == nullptr || occupant->is<Flower>())) {
        moveTo(ahead);
    }
}

}  // namespace empires
