#pragma once

#include "core/actor_place.h"
#include "history/timeline.h"

#include <optional>

// Actors have no id, and rewinding makes new copies of them all. To find the same actor at another step, the steps in
// between have to be replayed.
namespace gridworld::host {

/// How an actor left the grid.
struct Departure {
    std::int64_t step = 0;  ///< The first step at which it is gone.
    Cause cause = Cause::Removal;
    Participant attacker{};  ///< Who hit or removed it, if anyone did.
    bool isByEdit = false;
};

/// Something that an actor did or suffered, and that its properties don't show.
struct ActorEvent {
    enum class Kind : std::uint8_t { Said, Struck, WasHit };

    Kind kind = Kind::Said;
    QString text{};
    Participant other{};  ///< The victim or the attacker.
};

/// Where an actor is at some step, or else why it is nowhere. All three are unset if that can't be told.
struct Whereabouts {
    std::optional<ActorPlace> place{};
    std::optional<std::int64_t> laterBirthStep{};
    std::optional<Departure> departure{};
};

/// Finds out where the actor that is in @p place at @p knownStep is at @p wantedStep. Both steps must be on the
/// timeline. Across an edit, an actor counts as the same if its cell and its class are.
GRIDWORLD_EXPORT Whereabouts traceActor(const Timeline& timeline, const Registry& registry, std::int64_t knownStep,
                                        ActorPlace place, std::int64_t wantedStep);

}  // namespace gridworld::host
