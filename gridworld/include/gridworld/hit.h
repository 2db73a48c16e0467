#pragma once

#include <cstdint>

namespace gridworld {

class Actor;

/// Why an actor was hurt or left the grid. It decides which effect the window shows. Later releases may add values.
enum class Cause : std::uint8_t {
    Removal,  ///< Taken away outright: eaten, stepped on or deleted.
    Blow,     ///< A weapon at close quarters.
    Arrow,    ///< A missile.
    Spell,    ///< Magic.
    Poison,   ///< A wound that works slowly.
    OldAge,   ///< Reaching the maximum age.
};

/// One attack, as its victim receives it.
struct Hit {
    Actor* attacker = nullptr;  ///< Who struck, or null if nobody did.
    double damage = 0;          ///< The health that it takes from an actor that has any.
    Cause cause = Cause::Blow;  ///< What kind of attack it is.
};

}  // namespace gridworld
