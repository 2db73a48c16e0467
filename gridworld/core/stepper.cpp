#include "core/stepper.h"

#include "core/actor_listing.h"
#include "core/prefetch.h"
#include "core/rand_source.h"
#include "core/running_act.h"
#include "core/world_access.h"

#include <gridworld/world.h>

#include <QScopeGuard>

#include <algorithm>
#include <utility>

namespace gridworld::detail {
namespace {

/// Up to this many actors fit in the processor's cache with their cells, so prefetching them would only cost time.
constexpr int MAX_CACHED_ACTORS = 6000;
/// A stackable actor is larger.
constexpr int MAX_CACHED_STACKABLE_ACTORS = 1000;

}  // namespace

void Stepper::step() {
    if (m_isStepping) {
        throw Error(QStringLiteral("World::step() can't be called during a step"));
    }
    const auto finish = qScopeGuard([this] {
        m_isStepping = false;
        m_world.actors.releaseRemoved();
    });

    beginStep();
    const int count = m_world.actors.count();
    if (count > MAX_CACHED_STACKABLE_ACTORS && m_world.occupantCount() < count / 2) {
        takeTurns<Prefetch::Actors>();
    } else if (count > MAX_CACHED_ACTORS) {
        takeTurns<Prefetch::ActorsAndCells>();
    } else if (count > 0) {
        takeTurns<Prefetch::Nothing>();
    }
    endStep();
}

std::span<Actor* const> Stepper::beginStep() {
    m_isStepping = true;
    for (const StepPhase* phase : WorldAccess::requiredPhasesOf(m_world.parameters)) {
        m_world.world->addPhase(*phase);
    }
    m_world.indexes.noteStepBegin();
    runPhases(StepPhase::BeforeActors);
    listTurns();
    return std::span(m_turns).first(static_cast<std::size_t>(m_world.actors.count()));
}

void Stepper::takeTurn(Actor& actor) const {
    const host::RandSource source(*m_world.world);
    const host::ScopedAct running(
        {&typeid(actor), dataOf(actor).location, m_world.facts.step + 1, m_world.random.getSeed()});
    try {
        actor.act();
    } catch (...) {
        running.rethrowAsActError();
    }
}

void Stepper::endStep() {
    runPhases(StepPhase::AfterActors);
    ++m_world.facts.step;
    m_world.indexes.noteStepEnd();
}

void Stepper::runPhases(StepPhase::Timing timing) {
    const WorldFacts& facts = m_world.facts;
    // NOLINTNEXTLINE(modernize-loop-convert): a phase may add another.
    for (std::size_t index = 0; index < facts.phases.size(); ++index) {
        const StepPhase& phase = *facts.phases[index];
        if (phase.getTiming() != timing) {
            continue;
        }
        const host::ScopedAct running(
            host::RunningAct::ofRule("the phase", phase.getName(), facts.step + 1, m_world.random.getSeed()));
        const host::RandSource source(*m_world.world);
        try {
            phase.run(*m_world.world);
        } catch (...) {
            running.rethrowAsActError();
        }
    }
}

/// Fills m_turns with the actors in the order in which they will act, followed by PREFETCH_DISTANCE entries of padding.
void Stepper::listTurns() {
    m_arrayFitter.fitIfNeeded(m_world);
    const int count = m_world.actors.count();
    m_turns.resize(static_cast<std::size_t>(count) + PREFETCH_DISTANCE);
    Actor** const first = m_turns.data();
    Actor** const arrayEnd = m_world.cells().array.listAndTidy(first);
    m_arrayFitter.noteCounts(m_world.occupantCount(), arrayEnd - first);
    mergeStoredActors(m_world, first, arrayEnd);
    mergeStackedActors(m_world, first);
    // takeTurns() reads ahead into the padding, so the padding must point to a real actor.
    std::fill_n(first + count, PREFETCH_DISTANCE, *first);

    if (m_world.parameters.get(actingOrder) == Order::Shuffled) {
        // A local copy can stay in registers.
        Random shuffler = m_world.random;
        std::span turns(first, static_cast<std::size_t>(count));
        shuffler.shuffle(turns);
        m_world.random = shuffler;
    }
    if (m_world.actors.hasTurnGroups()) {
        m_groupSorter.sort({first, static_cast<std::size_t>(count)}, m_world);
    }
}

template <Stepper::Prefetch PREFETCH>
void Stepper::takeTurns() {
    const ActorStore& actors = m_world.actors;
    const CellArray& cells = m_world.cells().array;
    Actor* const* turn = m_turns.data();
    Actor* const* const end = turn + (m_turns.size() - PREFETCH_DISTANCE);
    // An act reads its neighbours in the next row long before their own turns. So actors about two rows ahead are
    // prefetched too.
    const auto turnsInTwoRows = std::min<std::ptrdiff_t>(2 * (end - turn) / std::max(cells.rows(), 1), 2048);

    std::ptrdiff_t actCount = end - turn;
    const host::ScopedAct running({.step = m_world.facts.step + 1, .seed = m_world.random.getSeed()});
    const host::RandSource source(*m_world.world);
    host::ActRecord& record = running.record();
    // The processor often mispredicts which class's act() comes next. Looking the function up one turn early lets it
    // notice that at once, instead of after three dependent memory loads.
    ActorStore::Act nextAct = actors.actOf(*turn[0]);
    try {
        for (; turn != end; ++turn) {
            Actor& actor = **turn;
            const ActorStore::Act act = nextAct;
            nextAct = actors.actOf(*turn[1]);
            const Location start = dataOf(actor).location;

            if constexpr (PREFETCH == Prefetch::Actors) {
                prefetch(turn[PREFETCH_DISTANCE]);
            } else if constexpr (PREFETCH == Prefetch::ActorsAndCells) {
                prefetchForLater(turn[std::min(turnsInTwoRows, end - turn)]);
                prefetch(turn[PREFETCH_DISTANCE]);
                // A subclass's members may lie in the next cache line.
                prefetch(reinterpret_cast<const char*>(turn[PREFETCH_DISTANCE]) + sizeof(Actor));
                prefetch(cells.addressBelow(start));
            }
            if (!actor.isInGrid()) [[unlikely]] {
                --actCount;
                continue;
            }
            record.writeActor(&typeid(actor), start);
            act(actor);
        }
    } catch (...) {
        running.rethrowAsActError();
    }
    m_actCount += actCount;
}

}  // namespace gridworld::detail
