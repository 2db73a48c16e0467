#pragma once

#include "history/actor_trace.h"
#include "history/records.h"

#include <gridworld/registry.h>
#include <gridworld/world_listener.h>

namespace gridworld::host {

/// The listener of a History's world. A world has only one, so it passes every event on to a Chronicler and to a
/// further listener. It also notices when one watched actor leaves the grid.
class Recorder final : public WorldListener {
public:
    explicit Recorder(const Registry& registry) : m_registry(registry), m_chronicler(registry) {}

    /// Starts listening to one step or edit of @p world. Events are passed on to @p next, unless it is null.
    void begin(World& world, Chronicler::Change change, WorldListener* next);
    /// Stops listening. Unless @p records is null, the notable events are added to it, and a sample.
    void finish(World& world, Records* records);

    const Registry& registry() const { return m_registry; }
    Chronicler& chronicler() { return m_chronicler; }

    void watch(const Actor* actor);
    /// The actor given to watch(). It becomes null if the actor is out of the grid when a step or edit ends.
    const Actor* watched() const { return m_watched; }
    /// How the watched actor left, once it has.
    const std::optional<Departure>& departure() const { return m_departure; }

    const std::vector<ActorEvent>& watchedEvents() const { return m_watchedEvents; }

    void onBirth(const Actor& actor) override;
    void onHit(const Actor& victim, const Hit& hit) override;
    void onDeath(const Actor& actor, const Hit& hit) override;
    void onSideEnded(Color side, Location location) override;
    void onChronicleNote(const ChronicleNote& note) override;
    void onActorSpeech(const Actor& actor, const QString& text) override;

private:
    void noteForWatched(ActorEvent event);
    Participant blameFor(const Actor& victim, const Hit& hit);

    const Registry& m_registry;
    Chronicler m_chronicler;
    Chronicler::Change m_change = Chronicler::Change::Step;
    WorldListener* m_next = nullptr;
    const Actor* m_watched = nullptr;
    std::optional<Departure> m_departure;
    std::vector<ActorEvent> m_watchedEvents;
};

}  // namespace gridworld::host
