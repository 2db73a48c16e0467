#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <gridworld/color.h>
#include <gridworld/location.h>

#include <cstdint>

namespace gridworld::detail {

struct WorldCore;

/// The data members of an Actor. Together with the vtable pointer they fill 32 bytes. Any further member would slow
/// down a world of a million actors.
struct ActorData {
    enum Flag : std::uint8_t {
        InGrid = 1U << 0U,
        HoldsSide = 1U << 1U,  ///< The world counts it in the side of its colour.
        HasHandle = 1U << 2U,
        AwaitsDestruction = 1U << 3U,  ///< It is destroyed when the step ends, unless it is in the grid by then.
        // Nearly every act asks whether a neighbour is one of these, and a flag is quicker than dynamic_cast.
        IsRock = 1U << 4U,
        IsFlower = 1U << 5U,
        IsCritter = 1U << 6U,
        IsTracked = 1U << 7U,  ///< An index must be told of its every move, or it is stackable.
    };

    bool has(Flag flag) const { return (flags & flag) != 0; }
    void set(Flag flag) { flags = static_cast<std::uint8_t>(flags | flag); }
    void clear(Flag flag) { flags = static_cast<std::uint8_t>(flags & ~flag); }

    /// The data for a copy of the actor, which belongs to no world.
    ActorData copyOutsideWorld() const {
        return {.color = color,
                .direction = direction,
                .flags = static_cast<std::uint8_t>(flags & (IsRock | IsFlower | IsCritter))};
    }

    WorldCore* core = nullptr;  ///< Null until a world owns the actor.
    Location location{};
    Color color{};
    std::uint16_t direction = Location::NORTH;
    std::uint8_t flags = 0;
    std::uint8_t classIndex = 0;  ///< The position of its class in its world's ActorPool.
};

}  // namespace gridworld::detail
