#pragma once

#include "host/records.h"

#include <gridworld/registry.h>
#include <gridworld/world_listener.h>

#include <vector>

namespace gridworld::detail {

/// Listens to one step or edit for milestones, and passes every event on to a further listener.
class Recorder final : public WorldListener {
public:
    explicit Recorder(const Registry& registry) : m_registry(registry) {}

    /// Starts listening to @p world. Events go on to @p next, unless it is null.
    void begin(World& world, WorldListener* next);

    /// Stops listening, and adds what it heard to @p records, unless that is null.
    void finish(World& world, Records* records);

    /// The actor that someone is looking at. It becomes null when a step or an edit ends with it out of the grid.
    const Actor* watched = nullptr;

    void onBirth(const Actor& actor) override;
    void onHit(const Actor& victim, const Hit& hit) override;
    void onDeath(const Actor& actor, const Hit& hit) override;
    void onSideEnded(Color side, Location location) override;

private:
    const ActorType* typeOf(const Actor& actor);

    const Registry& m_registry;
    WorldListener* m_next = nullptr;
    bool m_isWatchedRemoved = false;
    Outcome m_outcomeBefore = Outcome::Undecided;
    std::vector<Milestone> m_heard;
    /// Spares each death a search of the registry.
    std::vector<std::pair<const std::type_info*, const ActorType*>> m_knownTypes;
};

}  // namespace gridworld::detail
