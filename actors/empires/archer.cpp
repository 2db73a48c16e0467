#include "archer.h"

#include "further_rules.h"
#include "rules.h"

using namespace gridworld;

namespace empires {

void Archer::processActors(const ActorList& actors) {
    const double aim = parameter(hitChance);
    Random& luck = random();
    for (Actor* actor : actors) {
        // He draws once for each neighbour, friend or foe.
        const double draw = luck.nextDouble();
        if (isEnemy(*this, *actor) && draw < aim * further_rules::getExposure(*actor)) {
            strike(*actor, DAMAGE, Cause::Arrow);
        }
    }
}

Appearance Archer::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/archer.svg"), Facing::Upright};
}

}  // namespace empires
