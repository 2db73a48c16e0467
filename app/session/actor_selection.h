#pragma once

#include "history/history.h"

#include <optional>
#include <typeinfo>

namespace gridworld::app {

/// Keeps track of the selected actor as the world runs, is edited and is rewound. The actor stays selected at steps
/// before its birth and after its end.
class ActorSelection {
public:
    /// Selects the actor at @p place, or nothing if there is none.
    void select(host::History& history, std::optional<host::ActorPlace> place);

    /// Catches up with @p history. Call it before each step too, so that the actor's last known cell is a recent one.
    /// @return The selected actor, or null if there is none at this step.
    const Actor* update(host::History& history, const Registry& registry);

    /// If update() returned null although an actor is selected, this gives the step of its birth or its departure.
    const host::Whereabouts& absence() const { return m_absence; }

private:
    /// The last time that the actor was seen.
    struct Sighting {
        host::Version version;
        host::ActorPlace place;
        const std::type_info* type = nullptr;
        Color color;
    };

    host::Whereabouts search(const host::History& history, const Registry& registry) const;

    std::optional<Sighting> m_sighting;
    host::Whereabouts m_absence;
    std::uint64_t m_generation = 0;  ///< The history's generation when it was last told which actor to watch.
};

}  // namespace gridworld::app
