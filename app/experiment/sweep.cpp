#include "experiment/sweep.h"

#include "engine/snapshot.h"
#include "engine/world_access.h"
#include "experiment/fingerprint.h"
#include "text/exceptions.h"
#include "text/names.h"

#include <algorithm>
#include <new>
#include <utility>

namespace gridworld::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr qsizetype LONGEST_ERROR = 1000;
/// A generated world may lack a colour by chance, so that is looked for in this many before it is refused.
constexpr std::int64_t WORLDS_TO_SEARCH = 20;

void recordEnd(const World& world, const Registry& registry, Row& row) {
    row.winner = world.getWinner();
    if (world.getOutcome() != Outcome::Undecided) {
        row.outcome = row.winner ? RunOutcome::Won : RunOutcome::Drawn;
    }
    row.sides = static_cast<int>(world.getSides().size());
    row.actors = world.getActorCount();
    row.leaders = detail::strongestSides(world, Row::MOST_LEADERS);
    for (const ActorType& type : registry.getTypes()) {
        row.actorsByType.push_back(world.countOfType(*detail::WorldAccess::classOf(type).type));
    }
}

/// Keeps the steps of @p row up to date, so that they are right if one throws.
/// @return Whether the run came to its end.
bool play(World& world, RunLength length, const std::function<bool()>& abandon, Row& row) {
    for (;; ++row.steps) {
        if (world.getOutcome() == Outcome::Undecided) {
            row.decidedAfter.reset();
        } else if (!row.decidedAfter) {
            row.decidedAfter = row.steps;
        }
        if (length.isOver(world, row.steps)) {
            return true;
        }
        if (abandon()) {
            return false;
        }
        world.step();
    }
}

QString describeSides(const std::vector<Color>& sides) {
    QStringList names;
    for (const Color side : sides) {
        if (std::cmp_equal(names.size(), Row::MOST_LEADERS)) {
            names << "others";
            break;
        }
        names << side.getName();
    }
    return names.isEmpty() ? "this world has no sides" : "this world has " + detail::listOf(names, u"and");
}

}  // namespace

Sweep::Sweep(Plan plan, const Registry& registry, const FileObserver& observer)
    : m_plan(std::move(plan)), m_registry(&registry) {
    m_plan.validate(registry);
    {
        const std::optional<World> opened = openRecipeFile(m_plan.world, registry, observer);
        m_fingerprint = fingerprintOf(m_plan, opened, registry);
        m_opened = opened ? std::make_shared<const detail::Snapshot>(*opened) : nullptr;
    }
    const World first = worldOf(1);
    m_firstSides = first.getSides();
    for (const Setting& setting : m_plan.recipeOf(1).settings) {
        if (setting.key.isIdleIn(first)) {
            checkUsedLater(setting.key);
        }
    }
}

World Sweep::worldOf(std::int64_t run) const {
    return completeWorld(m_opened ? std::optional(m_opened->restore()) : std::nullopt, m_plan.recipeOf(run),
                         *m_registry);
}

std::optional<Row> Sweep::perform(std::int64_t run, const std::function<bool()>& abandon) const {
    Row row{.run = run};
    try {
        World world = worldOf(run);
        const Clock::time_point start = Clock::now();
        if (!play(world, m_plan.length, abandon, row)) {
            return std::nullopt;
        }
        row.stepping = Clock::now() - start;
        recordEnd(world, *m_registry, row);
        return row;
    } catch (const std::bad_alloc&) {
        // A row would keep for ever what is only the state of this machine.
        throw Error(QStringLiteral("run %1 ran out of memory; ask for fewer jobs, or a smaller world").arg(run));
    } catch (...) {
        return Row{.run = run,
                   .steps = row.steps,
                   .outcome = RunOutcome::Failed,
                   .error = detail::describeCurrentException().simplified().left(LONGEST_ERROR)};
    }
}

/// @p key is idle in the first run.
void Sweep::checkUsedLater(const ParameterKey& key) const {
    for (std::int64_t run = 2; run <= std::min(m_plan.runCount(), WORLDS_TO_SEARCH); ++run) {
        if (!key.isIdleIn(worldOf(run))) {
            return;
        }
    }
    throw UsageError(QStringLiteral("no actor is %1, so %2 would change nothing; %3")
                         .arg(key.side->getName(), key.toString(), describeSides(m_firstSides)));
}

}  // namespace gridworld::app
