#pragma once

#include "core/world_facts.h"
#include "sides/alliances.h"
#include "sides/chronicle_memory.h"
#include "sides/side_names.h"

#include <cstdint>
#include <optional>
#include <set>

namespace gridworld::detail {

/// Whether sides have competed in a world, and whether that is over. World::getOutcome() is based on it.
enum class Contest : std::uint8_t {
    None,     ///< No step has begun or ended with several sides.
    Open,     ///< A step has begun or ended with several sides, and none since has ended with fewer than two.
    Decided,  ///< After that, a step ended with fewer than two sides.
};

inline constexpr std::size_t MAX_FALLEN_SIDES = 256;

/// What a world keeps about its sides, and can't work out from its actors.
struct SideFacts {
    Contest contest = Contest::None;  ///< Change it through setContest().
    host::ChosenSideNames names;
    host::SideOrigins origins;
    host::Alliances alliances;  ///< Change them through setAlliances().
    /// The first MAX_FALLEN_SIDES sides that ran out of actors in the contest. Some may have come back.
    std::set<Color> fallen;
    /// It is out of date, and ignored, unless its step is the world's.
    std::optional<host::ChronicleMemory> chronicleMemory;
};

inline SideFacts& sideFactsOf(WorldFacts& facts) {
    return facts.attachments.get<SideFacts>();
}

inline const SideFacts& sideFactsOf(const WorldFacts& facts) {
    return facts.attachments.get<SideFacts>();
}

/// A contest that has begun needs a SideTable to follow it, even in a copy of the world that has no sides left.
void setContest(WorldFacts& facts, Contest contest);

}  // namespace gridworld::detail
