#include "knight.h"

namespace p1 {

const Traits& Knight::getTraits() const {
    static const Traits traits{.type = "Knight",
                               .longestMove = 2,
                               .range = 5,
                               .strength = 20,
                               .weapon = gridworld::Cause::Blow,
                               .sprite = ":/gridworld/sprites/hero_knight.svg"};
    return traits;
}

}  // namespace p1
