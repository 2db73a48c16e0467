#include "wizard.h"

namespace p1 {

const Traits& Wizard::getTraits() const {
    static const Traits traits{.type = "Wizard",
                               .longestMove = ANY_DISTANCE,
                               .range = 50,
                               .strength = 30,
                               .weapon = SPELL,
                               .sprite = ":/gridworld/sprites/hero_wizard.svg"};
    return traits;
}

}  // namespace p1
