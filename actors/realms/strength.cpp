#include "strength.h"

#include "realm_rules.h"

#include <cmath>

using namespace gridworld;
using empires::Fortress;

namespace realms {
namespace {

void giveFurtherTurns(World& world) {
    for (Fortress* fortress : world.getActorsOfType<Fortress>()) {
        const double furtherTurns = world.getParameters().get(strength, fortress->getColor()) - 1;
        if (furtherTurns <= 0) {
            continue;
        }
        // One and a half turns are one turn or two, with even chances.
        const double turns = std::floor(furtherTurns + world.getRandom().nextDouble());
        for (int turn = 0; turn < turns && fortress->isInGrid(); ++turn) {
            fortress->act();
        }
    }
}

}  // namespace

const StepPhase levies{"empire.levies", StepPhase::AfterActors, "The fortresses of a strong side take further turns.",
                       giveFurtherTurns};

bool isStrongEnoughToRaise(Fortress& fortress) {
    World& world = fortress.getWorld();
    const double factor = world.getParameters().get(strength, fortress.getColor());
    return factor >= 1 || world.getRandom().chance(factor);
}

std::optional<double> getSupplyPerFortress(const World& world, Color side) {
    const int usual = world.getParameters().get(supply, side);
    if (usual == 0) {
        return std::nullopt;
    }
    return usual * world.getParameters().get(strength, side);
}

}  // namespace realms
