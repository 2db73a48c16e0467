#include "history/actor_trace.h"

#include "history/history.h"
#include "history/recorder.h"
#include "history/replaying.h"

#include <map>
#include <unordered_map>

namespace gridworld::host {
namespace {

/// Restores the edited world at the step that @p world has just reached.
World editedWorldAfter(const World& world, const Timeline& timeline) {
    return timeline.snapshotFor(world.getStep())->restore();
}

/// For each actor of @p world, the actor of @p edited that continues it, if there is one. Actors of one class in one
/// cell are paired in order.
std::unordered_map<const Actor*, const Actor*> findCounterparts(const World& world, const World& edited) {
    std::unordered_map<const Actor*, const Actor*> counterparts;
    std::map<const std::type_info*, QList<const Actor*>> unpaired;
    forEachPlace(world, [&](const Actor& actor, ActorPlace place) {
        if (place.depth == 0) {
            unpaired.clear();
            for (const Actor* other : edited.getGrid().getActorsAt(place.cell)) {
                unpaired[&typeid(*other)].push_back(other);
            }
        }
        QList<const Actor*>& alike = unpaired[&typeid(actor)];
        if (!alike.isEmpty()) {
            counterparts.emplace(&actor, alike.front());
            alike.pop_front();
        }
    });
    return counterparts;
}

Whereabouts traceForward(World world, const Timeline& timeline, const Registry& registry, ActorPlace place,
                         std::int64_t lastStep) {
    Recorder recorder(registry);
    recorder.watch(place.findIn(world.getGrid()));
    while (recorder.watched() != nullptr && world.getStep() < lastStep) {
        recorder.begin(world, Chronicler::Change::Step, nullptr);
        world.step();
        recorder.finish(world, nullptr);
        if (recorder.watched() != nullptr && timeline.isEditedAt(world.getStep())) {
            World edited = editedWorldAfter(world, timeline);
            recorder.watch(findCounterparts(world, edited)[recorder.watched()]);
            world = std::move(edited);
            if (recorder.watched() == nullptr) {
                return {.departure = Departure{.step = world.getStep(), .isByEdit = true}};
            }
        }
    }
    if (recorder.watched() == nullptr) {
        return {.departure = recorder.departure()};
    }
    return {.place = ActorPlace::of(*recorder.watched())};
}

/// Remembers for every actor of a running world where it was at the start, or else when it was born.
class Origins final : public WorldListener {
public:
    explicit Origins(const World& world) {
        forEachPlace(world, [this](const Actor& actor, ActorPlace place) { m_byActor[&actor] = {place, 0}; });
    }

    void step(World& world) {
        m_step = world.getStep() + 1;
        world.setListener(this);
        world.step();
    }

    /// Moves what is known of the actors of @p world over to those of @p edited.
    void carryOver(const World& world, const World& edited) {
        std::unordered_map<const Actor*, Origin> carried;
        for (const Actor* actor : edited.getActors()) {
            carried[actor] = {std::nullopt, m_step};
        }
        for (const auto& [before, after] : findCounterparts(world, edited)) {
            carried[after] = m_byActor[before];
        }
        m_byActor = std::move(carried);
    }

    Whereabouts of(const Actor* actor) const {
        const auto found = m_byActor.find(actor);
        if (found == m_byActor.end()) {
            return {};
        }
        const auto& [place, birthStep] = found->second;
        if (place) {
            return {.place = place};
        }
        return {.laterBirthStep = birthStep};
    }

    void onBirth(const Actor& actor) override { m_byActor[&actor] = {std::nullopt, m_step}; }

private:
    struct Origin {
        std::optional<ActorPlace> place;
        std::int64_t birthStep = 0;
    };

    std::unordered_map<const Actor*, Origin> m_byActor;
    std::int64_t m_step = 0;
};

Whereabouts traceBackward(World world, const Timeline& timeline, ActorPlace place, std::int64_t lastStep) {
    Origins origins(world);
    while (world.getStep() < lastStep) {
        origins.step(world);
        world.setListener(nullptr);
        if (timeline.isEditedAt(world.getStep())) {
            World edited = editedWorldAfter(world, timeline);
            origins.carryOver(world, edited);
            world = std::move(edited);
        }
    }
    return origins.of(place.findIn(world.getGrid()));
}

}  // namespace

Whereabouts traceActor(const Timeline& timeline, const Registry& registry, std::int64_t knownStep, ActorPlace place,
                       std::int64_t wantedStep) {
    const ScopedReplay replaying;
    const std::int64_t firstStep = std::min(knownStep, wantedStep);
    World world = Checkpoint{timeline.snapshotFor(firstStep), firstStep}.restore();
    if (knownStep <= wantedStep) {
        return traceForward(std::move(world), timeline, registry, place, wantedStep);
    }
    return traceBackward(std::move(world), timeline, place, knownStep);
}

}  // namespace gridworld::host
