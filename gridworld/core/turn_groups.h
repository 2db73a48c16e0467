#pragma once

#include <gridworld/actor.h>

#include <span>
#include <utility>
#include <vector>

namespace gridworld::detail {

class WorldState;

/// Sorts the turns of a step by Actor::getTurnGroup(). It keeps its memory from one step to the next.
class TurnGroupSorter {
public:
    /// The order within each group stays as it is.
    /// @throws ActError if an actor throws.
    void sort(std::span<Actor*> turns, const WorldState& world);

private:
    /// Fills m_groups. @return The lowest and the highest group, which include 0.
    std::pair<int, int> askForGroups(std::span<Actor*> turns, const WorldState& world);
    void moveGroupToEnd(std::span<Actor*> turns, int group);

    std::vector<int> m_groups;  ///< For each turn.
    std::vector<int> m_toAsk;
    std::vector<Actor*> m_later;
};

}  // namespace gridworld::detail
