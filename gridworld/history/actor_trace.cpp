#include "history/actor_trace.h"

#include "history/history.h"
#include "history/recorder.h"
#include "history/replaying.h"

#include <unordered_map>

namespace gridworld::host {
namespace {

/// Restores the edited world at the step that @p world has just reached.
World editedWorldAfter(const World& world, const Timeline& timeline) {
    return timeline.snapshotFor(world.getStep())->restore();
}

/// The actor of @p edited that continues @p actor, or null.
const Actor* counterpartOf(const Actor& actor, const World& edited) {
    const Actor* const other = edited.getGrid().get(actor.getLocation());
    if (other == nullptr || &typeid(*other) != &typeid(actor)) {
        return nullptr;
    }
    return other;
}

Whereabouts traceForward(World world, const Timeline& timeline, const Registry& registry, Location cell,
                         std::int64_t lastStep) {
    Recorder recorder(registry);
    recorder.watch(world.getGrid().get(cell));
    while (recorder.watched() != nullptr && world.getStep() < lastStep) {
        recorder.begin(world, Chronicler::Change::Step, nullptr);
        world.step();
        recorder.finish(world, nullptr);
        if (recorder.watched() != nullptr && timeline.isEditedAt(world.getStep())) {
            World edited = editedWorldAfter(world, timeline);
            recorder.watch(counterpartOf(*recorder.watched(), edited));
            world = std::move(edited);
            if (recorder.watched() == nullptr) {
                return {.departure = Departure{.step = world.getStep(), .isByEdit = true}};
            }
        }
    }
    if (recorder.watched() == nullptr) {
        return {.departure = recorder.departure()};
    }
    return {.cell = recorder.watched()->getLocation()};
}

/// Remembers for every actor of a running world where it was at the start, or else when it was born.
class Origins final : public WorldListener {
public:
    explicit Origins(const World& world) {
        for (const Actor* actor : world.getActors()) {
            m_byActor[actor] = {actor->getLocation(), 0};
        }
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
            const Actor* const before = counterpartOf(*actor, world);
            if (before != nullptr) {
                carried[actor] = m_byActor[before];
            } else {
                carried[actor] = {std::nullopt, m_step};
            }
        }
        m_byActor = std::move(carried);
    }

    Whereabouts of(const Actor* actor) const {
        const auto found = m_byActor.find(actor);
        if (found == m_byActor.end()) {
            return {};
        }
        const auto& [cell, birthStep] = found->second;
        if (cell) {
            return {.cell = cell};
        }
        return {.laterBirthStep = birthStep};
    }

    void onBirth(const Actor& actor) override { m_byActor[&actor] = {std::nullopt, m_step}; }

private:
    struct Origin {
        std::optional<Location> cell;
        std::int64_t birthStep = 0;
    };

    std::unordered_map<const Actor*, Origin> m_byActor;
    std::int64_t m_step = 0;
};

Whereabouts traceBackward(World world, const Timeline& timeline, Location cell, std::int64_t lastStep) {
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
    return origins.of(world.getGrid().get(cell));
}

}  // namespace

Whereabouts traceActor(const Timeline& timeline, const Registry& registry, std::int64_t knownStep, Location cell,
                       std::int64_t wantedStep) {
    const ScopedReplay replaying;
    const std::int64_t firstStep = std::min(knownStep, wantedStep);
    World world = Checkpoint{timeline.snapshotFor(firstStep), firstStep}.restore();
    if (knownStep <= wantedStep) {
        return traceForward(std::move(world), timeline, registry, cell, wantedStep);
    }
    return traceBackward(std::move(world), timeline, cell, knownStep);
}

}  // namespace gridworld::host
