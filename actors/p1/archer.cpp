#include "archer.h"

namespace p1 {

const Traits& Archer::getTraits() const {
    static const Traits traits{.type = "Archer",
                               .longestMove = 5,
                               .range = 30,
                               .strength = 10,
                               .weapon = gridworld::Cause::Arrow,
                               .sprite = ":/gridworld/sprites/hero_archer.svg"};
    return traits;
}

}  // namespace p1
