#include "rock_hound.h"

#include <gridworld/rock.h>

using namespace gridworld;

namespace classroom {

void RockHound::processActors(const ActorList& actors) {
    for (Actor* actor : actors) {
        if (actor->is<Rock>()) {
            actor->removeSelfFromGrid();
        }
    }
}

Appearance RockHound::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/rock_hound.svg"), Facing::Fixed};
}

}  // namespace classroom
