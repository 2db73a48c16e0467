#pragma once

#include "arena/built_entry.h"
#include "arena/player.h"
#include "arena/replay.h"

namespace gridworld::app {

struct MatchRules {
    Parameters parameters{};
    int cpuSeconds = Player::DEFAULT_CPU_SECONDS;  ///< For each entry, in each game.
};

/// Asks each of @p entries for its first answer in a game with this @p seed, and sets BuiltEntry::hangsFromStart. So
/// the wait for such an entry comes once, and not in each of its games.
/// @throws Cancelled if @p cancel is set.
void findHangingEntries(std::vector<BuiltEntry>& entries, std::uint64_t seed, const MatchRules& rules, int jobs,
                        const std::atomic<bool>& cancel);

/// Plays one game between two entries that have been built.
/// @throws Cancelled if @p shouldStop returns true.
Replay playMatch(const BuiltEntry& first, const BuiltEntry& second, std::uint64_t seed, const MatchRules& rules,
                 const std::function<bool()>& shouldStop);

}  // namespace gridworld::app
