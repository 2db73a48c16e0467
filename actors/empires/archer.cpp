#include "archer.h"

#include "further_rules.h"
#include "rules.h"

using namespace gridworld;

namespace empires {

void Archer::processActors(const ActorList& actors) {
    const double aim = parameter(hitChance);
    for (Actor* actor : actors) {
        const bool aimedWell = random().chance(aim * further_rules::getExposure(*actor));
        if (isEnemy(*this, *actor) && aimedWell) {
            strike(*actor, DAMAGE, Cause::Arrow);
        }
    }
}

Appearance Archer::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/archer.svg"), Facing::Upright};
}

}  // namespace empires
