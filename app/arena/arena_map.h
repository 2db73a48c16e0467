#pragma once

#include <gridworld/world.h>

#include <array>
#include <cstdint>

namespace gridworld::app {

/// The colours of the two seats. Seat 0 starts in the west.
inline constexpr std::array SEAT_COLORS{Color::RED, Color::BLUE};

/// The starting world of a game. Its ground and its units are the same after a half turn.
World makeArenaWorld(std::uint64_t seed, const Parameters& rules);

}  // namespace gridworld::app
