#include "archer.h"

#include "forest.h"
#include "rules.h"

using namespace gridworld;

namespace empires {

void Archer::processActors(const ActorList& actors) {
    const double aim = parameter(hitChance);
    for (Actor* actor : actors) {
        const double draw = random().nextDouble();
        if (isEnemy(*this, *actor) && draw < aim && (draw < aim / 2 || !standsInForest(*actor))) {
            strike(*actor, DAMAGE, Cause::Arrow);
        }
    }
}

Appearance Archer::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/archer.svg"), Facing::Upright};
}

}  // namespace empires
