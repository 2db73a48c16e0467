// The part of WorldState that runs a step.

#include "engine/hash_storage.h"
#include "engine/prefetch.h"
#include "engine/world_state.h"
#include "host/rand_source.h"
#include "host/running_act.h"

#include <gridworld/limits.h>
#include <gridworld/world.h>

#include <QScopeGuard>

#include <algorithm>
#include <utility>

namespace gridworld::detail {
namespace {

/// An unbounded grid's array may have this many cells, or ARRAY_CELLS_PER_ACTOR for each actor if that is more.
constexpr std::int64_t CHEAP_ARRAY_CELLS = std::int64_t{4} * 1024 * 1024;
constexpr std::int64_t ARRAY_CELLS_PER_ACTOR = 256;
/// How long to wait after refitArray() finds the actors too scattered. They are unlikely to be close together a step
/// later.
constexpr std::int64_t STEPS_BETWEEN_FAILED_REFITS = 32;

/// Up to this many actors fit in the processor's cache with their cells, so prefetching them would only cost time.
constexpr std::ptrdiff_t MAX_CACHED_ACTORS = 6000;

/// The first coordinate and the length of an interval that covers @p least to @p greatest with room to grow.
std::pair<int, std::int64_t> withMargin(std::int64_t least, std::int64_t greatest) {
    const std::int64_t margin = 16 + ((greatest - least) / 8);
    least = std::max<std::int64_t>(least - margin, -limits::MAX_COORDINATE);
    greatest = std::min<std::int64_t>(greatest + margin, limits::MAX_COORDINATE);
    return {static_cast<int>(least), greatest - least + 1};
}

}  // namespace

void WorldState::step() {
    if (m_stepping) {
        throw Error(QStringLiteral("World::step() can't be called during a step"));
    }
    const auto finish = qScopeGuard([this] {
        m_stepping = false;

        releaseRemoved();
    });

    beginStep();
    if (m_actorCount > MAX_CACHED_ACTORS) {
        takeTurns<true>();
    } else if (m_actorCount > 0) {
        takeTurns<false>();
    }
    endStep();
}

std::span<Actor* const> WorldState::beginStep() {
    m_stepping = true;
    m_beganContested = sides.sideCount() > 1;
    runPhases(StepPhase::BeforeActors);
    listTurns();
    return std::span(m_turns).first(static_cast<std::size_t>(m_actorCount));
}

void WorldState::takeTurn(Actor& actor) {
    const RandSource source(*world);
    const ScopedAct running({&typeid(actor), actor.m_actorData.location, facts.step + 1, random.getSeed()});
    try {
        actor.act();
    } catch (...) {
        running.rethrowAsActError();
    }
}

void WorldState::endStep() {
    runPhases(StepPhase::AfterActors);
    ++facts.step;
    dropUnusedIndexes();
    if (sides.sideCount() > 1) {
        facts.contest = Contest::Open;
    } else if (m_beganContested || facts.contest == Contest::Open) {
        facts.contest = Contest::Decided;
    }
}

void WorldState::runPhases(StepPhase::Timing timing) {
    // NOLINTNEXTLINE(modernize-loop-convert): a phase may add another.
    for (std::size_t index = 0; index < facts.phases.size(); ++index) {
        if (const StepPhase& phase = *facts.phases[index]; phase.getTiming() == timing) {
            const ScopedAct running(RunningAct::ofRule("the phase", phase.getName(), facts.step + 1, random.getSeed()));
            const RandSource source(*world);
            try {
                phase.run(*world);
            } catch (...) {
                running.rethrowAsActError();
            }
        }
    }
}

/// Fills m_turns with the actors in the order in which they will act, followed by PREFETCH_DISTANCE entries of padding.
void WorldState::listTurns() {
    // makeStorage is only tested here. A kind of grid that has one keeps its actors in a storage of its own, which
    // refitArray() would replace.
    if (!m_mostlyInArray && grid.m_cells.isUnbounded() && !grid.getShape().getKind().makeStorage &&
        facts.step >= m_nextRefit) {
        refitArray();
    }
    const int count = m_actorCount;
    m_turns.resize(static_cast<std::size_t>(count) + PREFETCH_DISTANCE);
    Actor** const first = m_turns.data();
    Actor** const arrayEnd = grid.m_cells.array.listAndTidy(first);
    m_mostlyInArray = arrayEnd - first >= count - (count / 64);
    mergeStoredActors(first, arrayEnd);
    // takeTurns() reads ahead into the padding, so the padding must point to a real actor.
    std::fill_n(first + count, PREFETCH_DISTANCE, *first);

    if (parameters.get(actingOrder) == Order::Shuffled) {
        // A local copy can stay in registers.
        Random shuffler = random;
        for (int last = count - 1; last > 0; --last) {
            std::swap(first[last], first[shuffler.nextInt(last + 1)]);
        }
        random = shuffler;
    }
}

template <bool PREFETCHES>
void WorldState::takeTurns() {
    Actor* const* turn = m_turns.data();
    Actor* const* const end = turn + (m_turns.size() - PREFETCH_DISTANCE);
    // An act reads its neighbours in the next row long before their own turns. So actors about two rows ahead are
    // prefetched too.
    const std::ptrdiff_t turnsInTwoRows =
        std::min<std::ptrdiff_t>(2 * (end - turn) / std::max(grid.m_cells.array.rows(), 1), 2048);

    std::ptrdiff_t actCount = end - turn;
    const ScopedAct running({.step = facts.step + 1, .seed = random.getSeed()});
    const RandSource source(*world);
    ActRecord& record = running.record();
    // The processor often mispredicts which class's act() comes next. Looking the function up one turn early lets it
    // notice that at once, instead of after three dependent memory loads.
    Act nextAct = m_actByClass[turn[0]->m_actorData.classIndex];
    try {
        for (; turn != end; ++turn) {
            Actor& actor = **turn;
            const Act act = std::exchange(nextAct, m_actByClass[turn[1]->m_actorData.classIndex]);
            const Location start = actor.m_actorData.location;

            if constexpr (PREFETCHES) {
                prefetchForLater(turn[std::min(turnsInTwoRows, end - turn)]);
                prefetch(turn[PREFETCH_DISTANCE]);
                // A subclass's members may lie in the next cache line.
                prefetch(reinterpret_cast<const char*>(turn[PREFETCH_DISTANCE]) + sizeof(Actor));
                prefetch(grid.m_cells.array.addressBelow(start));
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
    acts += actCount;
}

/// Moves and resizes an unbounded grid's array to cover all its actors, unless they are so scattered that it would be
/// too large.
void WorldState::refitArray() {
    const std::vector<Actor*> actors = listActors();
    if (actors.empty()) {
        return;
    }
    const auto [westmost, eastmost] =
        std::ranges::minmax(actors, {}, [](const Actor* actor) { return actor->m_actorData.location.getCol(); });
    const auto [top, rows] =
        withMargin(actors.front()->m_actorData.location.getRow(), actors.back()->m_actorData.location.getRow());
    const auto [left, cols] =
        withMargin(westmost->m_actorData.location.getCol(), eastmost->m_actorData.location.getCol());
    if (rows * cols >
        std::clamp<std::int64_t>(std::ssize(actors) * ARRAY_CELLS_PER_ACTOR, CHEAP_ARRAY_CELLS, limits::MAX_CELLS)) {
        m_nextRefit = facts.step + STEPS_BETWEEN_FAILED_REFITS;
        return;
    }
    auto outsideArray = std::make_unique<HashStorage>();
    grid.m_cells.array = CellArray({top, left}, static_cast<int>(rows), static_cast<int>(cols));
    grid.m_cells.noteAllBlocked();
    grid.m_cells.storage = std::move(outsideArray);
    for (Actor* actor : actors) {
        grid.m_cells.store(actor->m_actorData.location, actor);
    }
}

}  // namespace gridworld::detail
