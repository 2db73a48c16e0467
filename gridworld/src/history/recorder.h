#pragma once

#include "host/records.h"

#include <gridworld/registry.h>
#include <gridworld/world_listener.h>

#include <vector>

namespace gridworld::detail {

/// A listener that collects the milestones of one step or edit. It forwards every event to another listener.
class Recorder final : public WorldListener {
public:
    explicit Recorder(const Registry& registry) : m_registry(registry) {}

    /// Starts listening to @p world. Events are forwarded to @p next, unless it is null.
    void begin(World& world, WorldListener* next);

    /// Stops listening, and adds the milestones, and a sample if one is due, to @p records unless that is null.
    void finish(World& world, Records* records);

    /// The actor that History::watch() follows. It becomes null if the actor is out of the grid when a step or edit
    /// ends.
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
    std::vector<Milestone> m_newMilestones;
    /// Caches each class's registered type, by class index, so that onDeath() doesn't search the registry every time.
    std::vector<std::pair<const std::type_info*, const ActorType*>> m_knownTypes;
};

}  // namespace gridworld::detail
