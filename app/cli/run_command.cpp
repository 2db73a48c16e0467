#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/output_checks.h"
#include "cli/output_options.h"
#include "cli/picture_report.h"
#include "cli/progress_line.h"
#include "cli/run_summary.h"
#include "cli/run_watchdog.h"
#include "cli/signals.h"
#include "core/actors.h"
#include "core/exceptions.h"
#include "recipe/run_length.h"
#include "recipe/world_options.h"
#include "trials/hidden_state.h"

#include <algorithm>
#include <chrono>

// `gridworld-cli run` makes one world, steps it and writes the outputs that were asked for.
namespace gridworld::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// Steps a world and passes it to the outputs. If an output fails, the run stops, but the other outputs are still
/// written.
class Run {
public:
    /// @p chronicler, if not null, is told of every step.
    Run(World& world, app::RunLength length, RunOutputs outputs, host::Chronicler* chronicler, ProgressLine& progress)
        : m_world(world),
          m_length(length),
          m_outputs(std::move(outputs)),
          m_chronicler(chronicler),
          m_progress(progress) {
        world.setListener(chronicler);
    }

    /// Takes steps until the run is over, the user interrupts it or an output fails.
    /// @throws Error if an act fails. The world is then partway through a step, so it isn't written over any file.
    void advance() {
        record();
        while (!isOver() && !interruptFlag() && !m_hasFailed) {
            step();
            record();
            m_progress.showCount(m_steps, m_length.steps, u"steps");
        }
        m_progress.clear();
    }

    /// Completes the outputs, and reports it if the run stopped early.
    ExitStatus finish() {
        forEachOutput([this](app::RunOutput& output) { output.finish(m_world, m_progress.observe("writing")); });
        m_progress.clear();
        if (!isOver()) {
            const QString verb = m_hasFailed ? "stopped" : "interrupted";
            report(QStringLiteral("%1 at step %2, before the end of the run")
                       .arg(verb, QString::number(m_world.getStep())));
        }
        if (m_hasFailed) {
            return ExitStatus::Failure;
        }
        return isOver() ? ExitStatus::Success : ExitStatus::Interrupted;
    }

    QString describeTiming() const {
        return QStringLiteral("steps=%1 acts=%2 seconds=%3\n")
            .arg(m_steps)
            .arg(host::countActs(m_world))
            .arg(std::chrono::duration<double>(m_stepping).count(), 0, 'f', 6);
    }

private:
    bool isOver() const { return m_length.isOver(m_world, m_steps); }

    void step() {
        const Clock::time_point start = Clock::now();
        if (m_chronicler != nullptr) {
            m_chronicler->begin(m_world, host::Chronicler::Change::Step);
        }
        try {
            m_world.step();
        } catch (...) {
            const host::RunningAct step{.step = m_world.getStep() + 1, .seed = m_world.getRandom().getSeed()};
            throw Error(step.describeFailure(host::describeCurrentException()));
        }
        if (m_chronicler != nullptr) {
            m_chronicler->finish(m_world);
        }
        m_stepping += Clock::now() - start;
        ++m_steps;
    }

    void record() {
        forEachOutput([this](app::RunOutput& output) { output.record(m_world); });
    }

    /// An output that throws is reported and dropped.
    template <class Action>
    void forEachOutput(Action action) {
        for (std::unique_ptr<app::RunOutput>& output : m_outputs) {
            try {
                action(*output);
            } catch (...) {
                m_progress.clear();
                report(host::describeCurrentException());
                m_hasFailed = true;
                output.reset();
            }
        }
        std::erase(m_outputs, nullptr);
    }

    World& m_world;
    app::RunLength m_length;
    RunOutputs m_outputs;
    host::Chronicler* m_chronicler;
    ProgressLine& m_progress;
    std::int64_t m_steps = 0;
    Clock::duration m_stepping{};
    bool m_hasFailed = false;
};

void warnOfUnusedSettings(const app::WorldRecipe& recipe, const World& world, const Registry& registry) {
    for (const QString& name : app::idleSetUpParameters(recipe, registry)) {
        warn(name + " has no effect here, as it is read only when a scenario is set up");
    }
    for (const auto& [key, number] : app::unusedOverrides(recipe.settings, world)) {
        warn(QStringLiteral("no actor is %1, so %2 may have no effect").arg(key.side->getName(), key.toString()));
    }
}

/// Finds what would make the file of `--save` run differently from @p world. Without that option it finds nothing.
/// It forks, so there must be no watchdog's thread meanwhile.
app::HiddenState findWhatSavingLoses(const World& world, const QCommandLineParser& parser, const Registry& registry) {
    if (!parser.isSet("save") || interruptFlag()) {
        return {};
    }
    return app::findHiddenState(world, registry);
}

void addRunOptions(app::OptionParser& parser) {
    app::addWorldOptions(parser);
    app::addRunLengthOptions(parser);
    addOutputOptions(parser);
    parser.add({"timing", "Report the steps, the acts and their seconds on standard error."});
}

ExitStatus executeRun(const QCommandLineParser& parser, const Registry& registry) {
    std::optional<RunWatchdog> watchdog(std::in_place, RunWatchdog::Stage::SettingUp, std::nullopt);
    app::WorldRecipe recipe = app::readWorldOptions(parser, registry);
    const app::RunLength length = app::readRunLength(parser);
    checkOutputOptions(parser, registry);
    if (std::ranges::count(readOutputPaths(parser, registry), STANDARD_OUTPUT, &OutputPath::path) > 0) {
        reserveStandardOutput();
    }
    const bool picksSeed = app::pickSeedIfNeeded(recipe);
    host::ActRecord::ofThisThread().write({.seed = recipe.seed.value_or(0)});

    watchdog.emplace(RunWatchdog::Stage::SettingUp, length.timeLimit);
    host::Chronicler chronicler(registry, host::Chronicler::Detail::Full);
    World world = app::makeWorld(recipe, registry, ProgressLine().observeUntilInterrupted("reading"));
    watchdog->finishSetUp();
    if (interruptFlag()) {
        throw Cancelled();
    }
    if (recipe.map && recipe.map->isPicture()) {
        reportPictureReading(recipe, app::describeGroundShares(world.getGrid()));
    }
    warnOfUnusedSettings(recipe, world, registry);
    ProgressLine progress;
    RunOutputs outputs = openOutputs(parser, world, registry, chronicler, progress);
    warnOfOutputs(parser);
    const bool wantsSummary = outputs.empty();
    if (picksSeed && !wantsSummary) {
        report("the seed is " + QString::number(*recipe.seed));
    }

    watchdog.reset();
    // A static variable may have stopped changing by the end of the run, and then it can't be found.
    const QStringList dependOnOutside = findWhatSavingLoses(world, parser, registry).dependOnOutside;
    watchdog.emplace(RunWatchdog::Stage::Running, length.timeLimit);

    const bool needsChronicler = std::ranges::any_of(outputs, &app::RunOutput::needsChronicler);
    Run run(world, length, std::move(outputs), needsChronicler ? &chronicler : nullptr, progress);
    run.advance();
    if (parser.isSet("chronicle")) {
        chronicler.storeMemoryIn(world);
    }
    // Writing has no time limit, but it still needs a watchdog because it calls actors' code.
    watchdog.emplace(RunWatchdog::Stage::Running, std::nullopt);
    const ExitStatus status = run.finish();
    warnOfAbsentLayers(parser, world, registry);
    app::HiddenState lost{dependOnOutside};
    if (dependOnOutside.isEmpty()) {
        watchdog.reset();
        lost = findWhatSavingLoses(world, parser, registry);
        watchdog.emplace(RunWatchdog::Stage::Running, std::nullopt);
    }
    if (!lost.isEmpty()) {
        warn("the saved world will run differently from this one. " + lost.describe());
    }
    if (parser.isSet("timing")) {
        printToStandardError(run.describeTiming());
    }
    if (wantsSummary) {
        print(summarize(world, registry));
    }
    return status;
}

}  // namespace

Command runCommand() {
    return {"run",
            "[FILE] [options]",
            "Make or open a world, step it, and write what is asked for or else a summary.",
            "  gridworld-cli run --seed 7 --until-won\n"
            "  gridworld-cli run --rows 10 --cols 20 --populate Bug=10% --steps 50 --actors -\n"
            "  gridworld-cli run --scenario duel --set fortress.horseman@red=0.08 --steps 200 --save war.gridworld\n"
            "  gridworld-cli run war.gridworld --until-won --stats counts.csv\n",
            addRunOptions,
            executeRun};
}

}  // namespace gridworld::cli
