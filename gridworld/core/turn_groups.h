#pragma once

#include <gridworld/actor.h>

#include <span>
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
    /// Fills m_asked with the actors whose classes override getTurnGroup(), and m_others with the rest.
    void splitByClass(std::span<Actor* const> turns, const WorldState& world);
    /// Fills m_answers.
    void askForGroups(const WorldState& world);
    void sortByAnswers(std::span<Actor*> turns, const WorldState& world);
    void moveGroupToEnd(std::span<Actor*> turns, int group);

    std::vector<Actor*> m_asked;
    std::vector<Actor*> m_others;
    std::vector<int> m_answers;  ///< For each of m_asked.
    std::vector<int> m_groups;   ///< For each turn.
};

}  // namespace gridworld::detail
