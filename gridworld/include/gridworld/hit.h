#pragma once

#include <gridworld/color.h>

#include <cstdint>
#include <string_view>

namespace gridworld {

class Actor;

/// Why an actor was hurt or left the grid, and how the window shows that. A family may declare causes of its own:
/// @code
/// inline constexpr Cause FROSTBITE{"frostbite", Color::CYAN};
/// @endcode
class Cause {
public:
    /// The line that is drawn from the attacker to the victim.
    enum Trail : std::uint8_t {
        Solid,   ///< A thin line. Cause::Arrow is a flying arrow instead.
        Dotted,  ///< A flying ball of light, with a row of dots behind it.
    };

    // NOLINTBEGIN(readability-identifier-naming): these read as the values of an enum.
    static const Cause Removal;  ///< Taken away outright: eaten, stepped on or deleted.
    static const Cause Blow;     ///< A weapon at close quarters.
    static const Cause Arrow;    ///< A missile.
    static const Cause OldAge;   ///< Reaching the maximum age.
    // NOLINTEND(readability-identifier-naming)

    /// The colour of an ordinary hit.
    static constexpr Color SPARK = Color::fromRgb(0xffe066);

    /// @param name A string literal that can follow "died of".
    /// @param color The colour of its flash on the map.
    /// @param trail The line to its victim.
    constexpr explicit Cause(std::string_view name, Color color = SPARK, Trail trail = Solid)
        : m_name(name), m_color(color), m_trail(trail) {}

    /// Such as "old age".
    constexpr std::string_view getName() const { return m_name; }
    /// The colour of its flash on the map.
    constexpr Color getColor() const { return m_color; }
    /// The line that is drawn to its victim.
    constexpr Trail getTrail() const { return m_trail; }

    /// Causes are equal if their names are.
    friend constexpr bool operator==(const Cause& left, const Cause& right) { return left.m_name == right.m_name; }

private:
    std::string_view m_name;
    Color m_color;
    Trail m_trail;
};

/// @cond INTERNAL
// NOLINTBEGIN(readability-identifier-naming)
inline constexpr Cause Cause::Removal{"removal"};
inline constexpr Cause Cause::Blow{"wounds"};
inline constexpr Cause Cause::Arrow{"an arrow"};
inline constexpr Cause Cause::OldAge{"old age"};
// NOLINTEND(readability-identifier-naming)
/// @endcond

/// One attack, as its victim receives it.
struct Hit {
    Actor* attacker = nullptr;  ///< Who struck, or null if nobody did.
    double damage = 0;          ///< The health that it takes from an actor that has any.
    Cause cause = Cause::Blow;  ///< What kind of attack it is.
};

}  // namespace gridworld
