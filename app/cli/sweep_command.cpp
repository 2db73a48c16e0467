#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/picture_report.h"
#include "cli/progress_line.h"
#include "cli/run_watchdog.h"
#include "cli/signals.h"
#include "cli/sweep_outputs.h"
#include "cli/sweep_summary.h"
#include "experiment/plan_options.h"
#include "experiment/runner.h"
#include "options/arguments.h"
#include "options/usage.h"
#include "plugins/plugin.h"
#include "text/named_lists.h"
#include "text/names.h"
#include "text/numbers.h"

#include <limits>

// `gridworld-cli sweep` reads a Plan from its options, carries out the runs and prints a summary. The work itself is
// done in app/experiment.
namespace gridworld::cli {
namespace {

using host::formatCount;

/// Adds up the runs, steps and time of this invocation, for `--timing`.
class Timing {
public:
    Timing() { m_clock.start(); }

    void add(const app::Row& row) {
        ++m_runs;
        m_steps += row.steps;
        m_stepping += row.stepping;
    }

    QString describe() const {
        return QStringLiteral("runs=%1 steps=%2 seconds=%3 elapsed=%4\n")
            .arg(m_runs)
            .arg(m_steps)
            .arg(m_stepping.count(), 0, 'f', 6)
            .arg(static_cast<double>(m_clock.nsecsElapsed()) / 1e9, 0, 'f', 6);
    }

private:
    QElapsedTimer m_clock;
    std::int64_t m_runs = 0;
    std::int64_t m_steps = 0;
    std::chrono::duration<double> m_stepping{};
};

/// The options that say how to carry out a plan, and what to write. They don't affect any run's result.
struct ExecutionOptions {
    SweepOutputs::Options outputs;
    app::Workload workload;

    bool usesStandardOutput() const {
        return outputs.rowsPath == STANDARD_OUTPUT || outputs.measuresPath == STANDARD_OUTPUT;
    }
};

void readMeasuresOptions(const QCommandLineParser& parser, SweepOutputs::Options& outputs) {
    const auto every = app::readWholeNumber(parser, "every", 1, std::numeric_limits<int>::max());
    if (!parser.isSet("measures")) {
        if (every) {
            throw app::UsageError("--every says how often to write the measures, so it needs --measures FILE");
        }
        return;
    }
    outputs.measuresPath = readOutputPath(parser, "measures");
    if (parser.isSet("out") && isSameFile(outputs.rowsPath, outputs.measuresPath)) {
        throw app::UsageError("--out and --measures can't both write to " + host::quoted(outputs.rowsPath) +
                              "; give each a file of its own");
    }
    outputs.recording.measuresEvery = every.value_or(1);
}

/// `--measures` and `--measure` differ by one letter, so a measure's name must not become the name of a file.
void refuseMeasureAsFile(const QString& path, const Registry& registry) {
    const bool isMeasure = host::findNamed(registry.getMeasures(), path) != nullptr ||
                           host::findNamed(registry.getVariables(), path) != nullptr;
    if (isMeasure) {
        throw app::UsageError("--measures takes a file; for the final value of a measure, use --measure " + path);
    }
}

ExecutionOptions readExecutionOptions(const QCommandLineParser& parser) {
    ExecutionOptions execution;
    if (parser.isSet("out")) {
        execution.outputs.rowsPath = readOutputPath(parser, "out");
    }
    readMeasuresOptions(parser, execution.outputs);
    if (parser.isSet("shard")) {
        execution.workload.shard = app::Shard::parse(parser.value("shard"));
        execution.outputs.shard = execution.workload.shard;
    }
    if (const auto jobs = app::readWholeNumber(parser, "jobs", 1, app::Workload::MAX_JOBS)) {
        execution.workload.jobs = static_cast<int>(*jobs);
    }
    return execution;
}

/// Reports failed runs or an interruption, and returns the exit status.
ExitStatus reportOutcome(const app::Sweep& sweep, const SweepOutputs& outputs, std::int64_t rowsExpected) {
    const app::Summary& summary = outputs.summary();
    if (const auto& failure = summary.firstFailure()) {
        report(QStringLiteral("%1 failed; the first was run %2: %3")
                   .arg(countOf(summary.failureCount(), "run"), QString::number(failure->run), failure->error));
        report("to repeat it: " + app::replayCommandText(sweep.plan(), sweep.registry(), failure->run));
    }
    if (outputs.runsDone() < rowsExpected) {
        QString message = QStringLiteral("interrupted after %1 of %2 runs")
                              .arg(formatCount(outputs.runsDone()), formatCount(rowsExpected));
        if (outputs.canResume()) {
            message += "; the same command carries on from there";
        }
        report(message);
        return ExitStatus::Interrupted;
    }
    if (summary.failureCount() > 0) {
        return ExitStatus::Failure;
    }
    return ExitStatus::Success;
}

void addSweepOptions(app::OptionParser& parser) {
    app::addPlanOptions(parser);
    app::addPluginOption(parser);
    parser.add(
        {"out", "Write a CSV row for each run, or carry on with an unfinished file. - is standard output.", "FILE"});
    parser.add({"measures", "Write the measures and counts of every run, step by step.", "FILE"});
    parser.add({"every", "Write --measures only for every Nth step, and the last. The default is 1.", "N"});
    parser.add({"jobs", "The runs to carry out side by side. The default is one for each core.", "N"});
    parser.add({"shard", "Carry out only part I of N, for merge to join.", "I/N"});
    parser.add({"timing", "Report the seconds of all jobs' stepping, and those elapsed, on standard error."});
}

ExitStatus executeSweep(const QCommandLineParser& parser, const Registry& builtIn) {
    Timing timing;
    ExecutionOptions execution = readExecutionOptions(parser);
    if (execution.usesStandardOutput()) {
        reserveStandardOutput();
    }
    // A sweep loads the plug-ins itself, because its fingerprint must include a hash of each one.
    const std::vector<app::Plugin> plugins = app::loadPlugins(parser);
    const Registry registry = app::withPlugins(builtIn, plugins);
    refuseMeasureAsFile(execution.outputs.measuresPath, registry);
    // Opening a file runs actors' constructors in this process, and Ctrl-C must be able to end one that never returns.
    std::optional<RunWatchdog> watchdog(std::in_place, RunWatchdog::Stage::SettingUp, std::nullopt);
    app::Plan plan = app::readPlan(parser, registry);
    plan.plugins = app::filesOf(plugins);
    const auto check = [&](const app::Sweep& unchecked, const FileObserver& observer) {
        watchdog.reset();  // The check forks, which a program with a second thread must not do.
        app::FirstRun first = app::checkFirstRun(unchecked, observer);
        watchdog.emplace(RunWatchdog::Stage::SettingUp, std::nullopt);
        return first;
    };
    const app::Sweep sweep(std::move(plan), registry, ProgressLine().observeUntilInterrupted("reading"), check);
    watchdog.reset();
    if (!sweep.firstRun().groundShares.isEmpty()) {
        reportPictureReading(sweep.plan().world, sweep.firstRun().groundShares);
    }
    if (!parser.isSet("steps") && !parser.isSet("until-won")) {
        warn("with neither --steps nor --until-won, no run takes a step");
    }

    const app::SweepRunner runner(sweep, execution.outputs.recording);
    SweepOutputs outputs(execution.outputs, sweep);
    const app::Summary& summary = outputs.summary();
    app::Workload& workload = execution.workload;
    workload.rowsDone = outputs.runsDone();
    const std::int64_t rowsExpected = workload.shard.rowCount(sweep.plan().runCount());
    if (summary.rowCount() > 0) {
        report(QStringLiteral("%1 already has %2 of its %3 runs")
                   .arg(execution.outputs.rowsPath, formatCount(summary.rowCount()), formatCount(rowsExpected)));
    }
    if (const std::int64_t repeated = summary.rowCount() - workload.rowsDone; repeated > 0) {
        report("repeating " + countOf(repeated, "run") + ", to write or check the measures");
    }

    ProgressLine progress;
    runner.run(workload, interruptFlag(), [&](const app::Row& row) {
        outputs.add(row);
        timing.add(row);
        progress.showCount(outputs.runsDone(), rowsExpected, u"runs", workload.rowsDone);
    });
    progress.clear();
    if (outputs.runsDone() == rowsExpected) {
        outputs.finish();
    }

    if (parser.isSet("timing")) {
        printToStandardError(timing.describe());
    }
    if (execution.usesStandardOutput()) {
        printToStandardError(summarize(sweep, summary));
    } else {
        print(summarize(sweep, summary));
    }
    return reportOutcome(sweep, outputs, rowsExpected);
}

}  // namespace

Command sweepCommand() {
    return {"sweep",
            "[FILE] [options]",
            "Run a world many times for each combination of some parameters, and compare.",
            "  gridworld-cli sweep --scenario duel --vary archer.hit=0.05,0.25 --runs 60 --until-won --out runs.csv\n"
            "  gridworld-cli sweep --scenario duel --vary fortress.horseman@red=0:0.08:0.02 --runs 500 --until-won\n"
            "  gridworld-cli sweep --scenario sugarscape --steps 200 --out runs.csv --measures curves.csv --every 10\n"
            "  gridworld-cli sweep war.gridworld --seed 5 --runs 1000 --steps 800 --shard 2/8 --out part-2.csv\n",
            addSweepOptions,
            executeSweep,
            false};
}

}  // namespace gridworld::cli
