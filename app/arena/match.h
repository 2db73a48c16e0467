#pragma once

#include "arena/entry.h"
#include "arena/player.h"
#include "arena/replay.h"

namespace gridworld::app {

struct MatchRules {
    Parameters parameters{};
    int cpuSeconds = Player::DEFAULT_CPU_SECONDS;  ///< For each entry, in each game.
};

/// Plays one game between two entries that have been built.
/// @throws Cancelled if @p shouldStop returns true.
Replay playMatch(const BuiltEntry& first, const BuiltEntry& second, std::uint64_t seed, const MatchRules& rules,
                 const std::function<bool()>& shouldStop);

}  // namespace gridworld::app
