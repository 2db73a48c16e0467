#include "experiment/sweep.h"

#include "core/exceptions.h"
#include "core/measures.h"
#include "core/snapshot.h"
#include "experiment/fingerprint.h"
#include "experiment/run_recorder.h"
#include "text/shown_text.h"

#include <algorithm>
#include <new>
#include <utility>

namespace gridworld::app {
namespace {

using Clock = std::chrono::steady_clock;

constexpr qsizetype MAX_ERROR_LENGTH = 1000;

/// Steps @p world until the run is over. The step count in @p row is kept up to date, so it is right even if a step
/// throws.
/// @return False if @p shouldStop stopped the run early.
bool stepToEnd(World& world, RunLength length, const StopCheck& shouldStop, RunRecorder& recorder, Row& row) {
    for (;; ++row.steps) {
        if (!hasEnded(world)) {
            row.decidedAfter.reset();
        } else if (!row.decidedAfter) {
            row.decidedAfter = row.steps;
        }
        const bool isOver = length.isOver(world, row.steps);
        recorder.record(world, isOver);
        if (isOver) {
            return true;
        }
        if (shouldStop()) {
            return false;
        }
        world.step();
    }
}

}  // namespace

Sweep::Sweep(Plan plan, const Registry& registry, const FileObserver& observer, const Check& check)
    : m_plan(std::move(plan)), m_registry(&registry) {
    m_plan.validate(registry);
    for (const QString& name : m_plan.measures) {
        m_measures.push_back(host::findMeasure(name, registry));
    }
    {
        const std::optional<World> opened = openRecipeFile(m_plan.world, registry, observer);
        m_fingerprint = fingerprintOf(m_plan, opened, registry);
        if (opened) {
            m_opened = std::make_shared<const host::Snapshot>(*opened);
        }
    }
    m_firstRun = check(*this, observer);
    for (const QString& name : std::as_const(m_firstRun.countedTypes)) {
        m_countedTypes.push_back(&registry.getType(name));
    }
    if (m_plan.world.map && m_firstRun.size.isValid()) {
        keepScaledMap();
    }
}

void Sweep::keepScaledMap() {
    const WorldRecipe varied = m_plan.recipeOf(1, *m_registry);
    const auto changesSize = [&](const Variation& variation) {
        return std::ranges::any_of(variation.values, [&](double value) {
            WorldRecipe other = varied;
            applyVaried({variation.key, value}, *m_registry, other);
            return other.rows != varied.rows || other.cols != varied.cols;
        });
    };
    if (std::ranges::none_of(m_plan.variations, changesSize)) {
        m_scaledMap = std::make_shared<const ImportedMap>(m_plan.world.map->scaledTo(m_firstRun.size));
    }
}

World Sweep::worldOf(std::int64_t run) const {
    WorldRecipe recipe = m_plan.recipeOf(run, *m_registry);
    if (m_scaledMap) {
        recipe.map = m_scaledMap;
    }
    if (m_opened) {
        return completeWorld(m_opened->restore(), recipe, *m_registry);
    }
    return completeWorld(std::nullopt, recipe, *m_registry);
}

std::optional<Row> Sweep::perform(std::int64_t run, const StopCheck& shouldStop, const Recording& recording) const {
    Row row{.run = run};
    host::ActRecord::ofThisThread().write({.seed = m_plan.seedOf(run)});
    try {
        World world = worldOf(run);
        RunRecorder recorder(*this, recording, world, row);
        const Clock::time_point start = Clock::now();
        if (!stepToEnd(world, m_plan.length, shouldStop, recorder, row)) {
            return std::nullopt;
        }
        row.stepping = Clock::now() - start;
        recordEnd(world, row);
        return row;
    } catch (const TooManyMeasures&) {
        throw Error(
            QStringLiteral(
                "the measures of run %1 passed the limit of 256 MiB after %2 steps; record fewer steps, with --every")
                .arg(run)
                .arg(row.steps));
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
                   .error = host::truncated(host::describeCurrentException().simplified(), MAX_ERROR_LENGTH)};
    }
}

void Sweep::recordEnd(const World& world, Row& row) const {
    row.winner = world.getWinner();
    if (row.winner) {
        // An alliance's wins all go under one side, whichever of its sides are left.
        row.winner = world.getAlliance(*row.winner).front();
        row.outcome = RunOutcome::Won;
    } else if (world.getOutcome() == Outcome::Drawn) {
        row.outcome = RunOutcome::Drawn;
    } else if (world.getFinishReason()) {
        row.outcome = RunOutcome::Finished;
    }
    for (const WorldMeasure& measure : m_measures) {
        row.measures.push_back(host::readMeasure(measure, world));
    }
    row.sides = static_cast<int>(world.getSides().size());
    row.actors = world.getActorCount();
    row.leaders = host::strongestSides(world, Row::MAX_LEADERS);
    for (const ActorType* type : m_countedTypes) {
        row.actorsByType.push_back(world.countOfType(type->getClass()));
    }
}

Row Sweep::rowOf(std::int64_t run, const WorkerProcess::Failure& failure) const {
    const std::int64_t firstStep = m_opened ? m_opened->step() : 0;
    return {.run = run,
            .steps = std::max<std::int64_t>(failure.act.step - 1 - firstStep, 0),
            .outcome = RunOutcome::Failed,
            .error = failure.act.describeFailure(failure.cause).simplified()};
}

}  // namespace gridworld::app
