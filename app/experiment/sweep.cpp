#include "experiment/sweep.h"

#include "experiment/fingerprint.h"
#include "host/measures.h"
#include "host/snapshot.h"
#include "plugins/hidden_state.h"
#include "support/cancellation.h"
#include "support/exceptions.h"
#include "support/named_lists.h"
#include "support/names.h"
#include "support/reporting.h"
#include "support/shown_text.h"

#include <gridworld/rock.h>

#include <algorithm>
#include <new>
#include <utility>

namespace gridworld::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr qsizetype MAX_ERROR_LENGTH = 1000;
/// A generated world may lack a colour by chance. An override for that colour is refused only if this many worlds all
/// lack it.
constexpr std::int64_t WORLDS_TO_SEARCH = 20;

void recordEnd(const World& world, const Registry& registry, const std::vector<WorldMeasure>& measures, Row& row) {
    row.winner = world.getWinner();
    if (world.getOutcome() != Outcome::Undecided) {
        row.outcome = row.winner ? RunOutcome::Won : RunOutcome::Drawn;
    } else if (world.getFinishReason()) {
        row.outcome = RunOutcome::Finished;
    }
    for (const WorldMeasure& measure : measures) {
        row.measures.push_back(detail::readMeasure(measure, world));
    }
    row.sides = static_cast<int>(world.getSides().size());
    row.actors = world.getActorCount();
    row.leaders = detail::strongestSides(world, Row::MAX_LEADERS);
    for (const ActorType& type : registry.getTypes()) {
        row.actorsByType.push_back(world.countOfType(type.getClass()));
    }
}

/// Steps @p world until the run is over. The step count in @p row is kept up to date, so it is right even if a step
/// throws.
/// @return False if @p shouldStop stopped the run early.
bool stepToEnd(World& world, RunLength length, const std::function<bool()>& shouldStop, Row& row) {
    for (;; ++row.steps) {
        if (!hasEnded(world)) {
            row.decidedAfter.reset();
        } else if (!row.decidedAfter) {
            row.decidedAfter = row.steps;
        }
        if (length.isOver(world, row.steps)) {
            return true;
        }
        if (shouldStop()) {
            return false;
        }
        world.step();
    }
}

/// Refuses at once a varied size or density that only some later run would fail on.
void checkLargestSetUp(const Plan& plan, const World& first, const Registry& registry) {
    WorldRecipe largest = plan.world;
    for (const auto& [key, values] : plan.variations) {
        applyVaried({key, std::ranges::max(values)}, registry, largest);
    }
    const GridShape& shape = first.getGrid().getShape();
    withUsageErrors([&] {
        [[maybe_unused]] const GridShape fits(shape.getKind(), largest.rows.value_or(shape.getRows()),
                                              largest.cols.value_or(shape.getCols()));
        // Filling a world with no empty cell checks the chances, and runs no code of the user's.
        World full(1, 1);
        full.add<Rock>({0, 0});
        GridGenerator{largest.populate}.fill(full, registry);
    });
}

/// Warns of options that would give the same number in every row.
void warnOfIdleOptions(const Plan& plan, const World& first, const Registry& registry, const FileObserver& observer) {
    const WorldRecipe recipe = plan.recipeOf(1, registry);
    for (const QString& name : idleSetUpParameters(recipe, registry)) {
        detail::reportWarning(observer, name + " has no effect here, as it is read only when a scenario is set up");
    }
    const std::vector<WorldMeasure> own = detail::measuresOf(first, registry);
    for (const QString& name : plan.measures) {
        if (detail::findNamed(registry.getMeasures(), name) != nullptr && detail::findNamed(own, name) == nullptr) {
            detail::reportWarning(observer, name + " is the measure of a model that this world doesn't start with");
        }
    }
}

QString describeSides(const std::vector<Color>& sides) {
    QStringList names;
    for (const Color side : sides) {
        if (std::cmp_equal(names.size(), Row::MAX_LEADERS)) {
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
    for (const QString& name : m_plan.measures) {
        m_measures.push_back(detail::findMeasure(name, registry));
    }
    {
        const std::optional<World> opened = openRecipeFile(m_plan.world, registry, observer);
        m_fingerprint = fingerprintOf(m_plan, opened, registry);
        m_opened = opened ? std::make_shared<const detail::Snapshot>(*opened) : nullptr;
    }
    if (const std::optional<World> first = tryWorldOf(1, observer)) {
        m_firstSides = first->getSides();
        keepScaledMap(*first);
        checkOverrides(*first, observer);
        checkLargestSetUp(m_plan, *first, registry);
        warnOfIdleOptions(m_plan, *first, registry, observer);
        const HiddenState hidden = findUnrepeatableCode([this] { return worldOf(1); }, registry, observer);
        if (!hidden.isEmpty()) {
            throw Error("the runs would not follow from their seeds, so none was made. " + hidden.describe());
        }
    }
}

/// Like worldOf(), but tries in a worker process first. The result is empty if making the world crashes or exceeds the
/// time limit. That failure is reported later, in the run's row.
std::optional<World> Sweep::tryWorldOf(std::int64_t run, const FileObserver& observer) const {
    const auto makeWorld = [this](std::int64_t which, const auto& /*shouldStop*/) {
        try {
            worldOf(which);
        } catch (const Error&) {
            // The call of worldOf() below throws the error again in the parent, where it keeps its type.
            return QByteArray();
        }
        return QByteArray();
    };
    const auto isCancelled = [&] { return observer.progress && !observer.progress(1); };
    const WorkerProcess::Result result = WorkerProcess(makeWorld, m_plan.length.timeLimit).perform(run, isCancelled);
    if (std::holds_alternative<WorkerProcess::Cancelled>(result)) {
        throw Cancelled();
    }
    const detail::CancellationScope cancellation(observer);
    return std::holds_alternative<QByteArray>(result) ? std::optional(worldOf(run)) : std::nullopt;
}

void Sweep::keepScaledMap(const World& first) {
    const WorldRecipe& recipe = m_plan.world;
    if (!recipe.map) {
        return;
    }
    if (recipe.map->isPicture()) {
        m_firstGroundShares = describeGroundShares(first.getGrid());
    }
    const WorldRecipe varied = m_plan.recipeOf(1, *m_registry);
    const auto changesSize = [&](const Variation& variation) {
        return std::ranges::any_of(variation.values, [&](double value) {
            WorldRecipe other = varied;
            applyVaried({variation.key, value}, *m_registry, other);
            return other.rows != varied.rows || other.cols != varied.cols;
        });
    };
    if (std::ranges::none_of(m_plan.variations, changesSize)) {
        const GridShape& shape = first.getGrid().getShape();
        m_scaledMap = std::make_shared<const ImportedMap>(recipe.map->scaledTo({shape.getCols(), shape.getRows()}));
    }
}

World Sweep::worldOf(std::int64_t run) const {
    WorldRecipe recipe = m_plan.recipeOf(run, *m_registry);
    if (m_scaledMap) {
        recipe.map = m_scaledMap;
    }
    return completeWorld(m_opened ? std::optional(m_opened->restore()) : std::nullopt, recipe, *m_registry);
}

std::optional<Row> Sweep::perform(std::int64_t run, const std::function<bool()>& shouldStop) const {
    Row row{.run = run};
    detail::ActRecord::ofThisThread().write({.seed = m_plan.seedOf(run)});
    try {
        World world = worldOf(run);
        const Clock::time_point start = Clock::now();
        if (!stepToEnd(world, m_plan.length, shouldStop, row)) {
            return std::nullopt;
        }
        row.stepping = Clock::now() - start;
        recordEnd(world, *m_registry, m_measures, row);
        return row;
    } catch (const std::bad_alloc&) {
        // Lack of memory depends on the machine and not on the run, so it must not be saved as the run's result.
        throw Error(QStringLiteral(
                        "run %1 ran out of memory after %2 steps with seed %3; ask for fewer jobs, or a smaller world")
                        .arg(run)
                        .arg(row.steps)
                        .arg(m_plan.seedOf(run)));
    } catch (...) {
        return Row{.run = run,
                   .steps = row.steps,
                   .outcome = RunOutcome::Failed,
                   .error = detail::truncated(detail::describeCurrentException().simplified(), MAX_ERROR_LENGTH)};
    }
}

Row Sweep::rowOf(std::int64_t run, const WorkerProcess::Failure& failure) const {
    const std::int64_t firstStep = m_opened ? m_opened->step() : 0;
    return {.run = run,
            .steps = std::max<std::int64_t>(failure.act.step - 1 - firstStep, 0),
            .outcome = RunOutcome::Failed,
            .error = failure.act.describeFailure(failure.cause).simplified()};
}

/// Throws UsageError if a parameter is overridden for a colour that no actor has, either in the @p first world or in
/// the next few.
void Sweep::checkOverrides(const World& first, const FileObserver& observer) const {
    std::vector<Setting> unused = unusedOverrides(m_plan.recipeOf(1, *m_registry).settings, first);
    for (std::int64_t run = 2; !unused.empty() && run <= std::min(m_plan.runCount(), WORLDS_TO_SEARCH); ++run) {
        if (const std::optional<World> world = tryWorldOf(run, observer)) {
            unused = unusedOverrides(std::move(unused), *world);
        }
    }
    if (!unused.empty()) {
        const ParameterKey& key = unused.front().key;
        throw UsageError(QStringLiteral("no actor is %1, so %2 would change nothing; %3")
                             .arg(key.side->getName(), key.toString(), describeSides(m_firstSides)));
    }
}

}  // namespace gridworld::app
