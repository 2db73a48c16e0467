#pragma once

#include "core/actor_place.h"
#include "sides/chronicle.h"

#include <gridworld/world.h>

#include <optional>
#include <span>
#include <unordered_map>

namespace gridworld::host {

/// A copy of a world whose next step is taken one turn at a time, so that the user can watch each act. A History holds
/// only whole steps. When the last actor has acted, the same step is therefore taken there, with the same result.
class GRIDWORLD_EXPORT PartialStep {
public:
    /// Runs the phases that come before the actors. @p registry must outlive this object.
    PartialStep(World world, const Registry& registry);

    const World& world() const { return m_world; }

    /// The actor whose turn comes next, or null if all have acted. Plain rocks and flowers are never next, because they
    /// take their turns along with the actor before them.
    const Actor* next() const { return m_turns.empty() ? nullptr : m_turns.front(); }

    /// Whether takeTurn() has been called.
    bool hasBegun() const { return m_hasBegun; }

    /// Lets next() act. It must not be null.
    void takeTurn();

    /// Takes the remaining turns, and runs the phases that come after them.
    void finish();

    /// Where @p actor stood before the step, unless it was born since.
    std::optional<ActorPlace> startOf(const Actor& actor) const;

    /// The actor that stood in @p place before the step, or null. It may have left the grid.
    const Actor* startedIn(ActorPlace place) const;

    /// What has been said so far in this step.
    const std::vector<Speech>& speeches() { return m_chronicler.locateSpeakers(); }

private:
    void passRocksAndFlowers();

    World m_world;
    Chronicler m_chronicler;
    std::span<Actor* const> m_turns;  ///< The actors that have yet to take their turns.
    std::unordered_map<const Actor*, ActorPlace> m_starts;
    bool m_hasBegun = false;
};

}  // namespace gridworld::host
