#pragma once

#include "core/array_fitter.h"
#include "core/turn_groups.h"

#include <gridworld/actor.h>
#include <gridworld/step_phase.h>

#include <cstdint>
#include <span>
#include <vector>

namespace gridworld::detail {

class WorldState;

/// Takes the steps of one world: it runs the phases, and gives each actor its turn.
class Stepper {
public:
    explicit Stepper(WorldState& world) : m_world(world) {}

    void step();

    // These three make up a step that is taken one turn at a time.
    /// @return The actors, in the order of their turns.
    std::span<Actor* const> beginStep();
    void takeTurn(Actor& actor) const;
    void endStep();

    /// The number of acts that step() has run, for measuring speed.
    std::uint64_t actCount() const { return m_actCount; }

private:
    enum class Prefetch : std::uint8_t { Nothing, Actors, ActorsAndCells };

    void runPhases(StepPhase::Timing timing);
    void listTurns();
    template <Prefetch PREFETCH>
    void takeTurns();

    WorldState& m_world;
    ArrayFitter m_arrayFitter;
    TurnGroupSorter m_groupSorter;
    std::vector<Actor*> m_turns;
    bool m_isStepping = false;
    std::uint64_t m_actCount = 0;
};

}  // namespace gridworld::detail
