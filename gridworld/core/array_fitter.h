#pragma once

#include <cstdint>

namespace gridworld::detail {

class WorldState;

/// Keeps the array of an unbounded grid over its actors, since the cells outside the array are several times slower.
class ArrayFitter {
public:
    /// Call it in each step, with the number of all actors and of those that are in the array.
    void noteCounts(int actors, std::int64_t inArray) { m_isMostlyInArray = inArray >= actors - (actors / 64); }

    /// Moves and resizes the array if too many actors have left it, unless they are so scattered that it would be too
    /// large. Call it before the actors are listed for a step.
    void fitIfNeeded(WorldState& world);

private:
    bool m_isMostlyInArray = true;
    std::int64_t m_nextAttempt = 0;  ///< The first step at which to try again.
};

}  // namespace gridworld::detail
