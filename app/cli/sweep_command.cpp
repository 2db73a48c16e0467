#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/picture_report.h"
#include "cli/progress_line.h"
#include "cli/run_watchdog.h"
#include "cli/signals.h"
#include "cli/sweep_summary.h"
#include "experiment/plan_options.h"
#include "experiment/results_file.h"
#include "experiment/runner.h"
#include "options/arguments.h"
#include "plugins/plugin.h"
#include "text/numbers.h"

// `gridworld-cli sweep` reads a Plan from its options, carries out the runs and prints a summary. The work itself is
// done in app/experiment.
namespace gridworld::cli {
namespace {

using host::formatCount;

/// Writes rows to the destination of `--out`. A sweep can be resumed from a file, but not from a stream. Without
/// `--out`, the rows are discarded.
class RowOutput {
public:
    RowOutput(const QString& path, const app::Sweep& sweep, std::optional<app::Shard> shard,
              const app::RowSink& earlier)
        : m_format(sweep, shard) {
        if (isStreamDestination(path)) {
            m_stream = openDestination(path);
            host::writeAll(m_stream->device(), m_format.header());
        } else if (!path.isEmpty()) {
            m_file.emplace(path, sweep, shard, earlier);
        }
    }

    bool canResume() const { return m_file.has_value(); }

    void append(const app::Row& row) {
        if (m_file) {
            m_file->append(row);
        } else if (m_stream) {
            host::writeAll(m_stream->device(), m_format.format(row));
        }
    }

private:
    app::RowFormat m_format;
    std::optional<app::ResultsFile> m_file;
    std::optional<host::OutputFile> m_stream;
};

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

/// The options that say how to carry out a plan: `--out`, `--shard` and `--jobs`. They don't affect any run's result.
struct ExecutionOptions {
    QString outPath;
    std::optional<app::Shard> shard;
    app::Workload workload;
};

ExecutionOptions readExecutionOptions(const QCommandLineParser& parser) {
    ExecutionOptions execution;
    if (parser.isSet("out")) {
        execution.outPath = readOutputPath(parser, "out");
    }
    if (parser.isSet("shard")) {
        execution.workload.shard = app::Shard::parse(parser.value("shard"));
        execution.shard = execution.workload.shard;
    }
    if (const auto jobs = app::readWholeNumber(parser, "jobs", 1, app::Workload::MAX_JOBS)) {
        execution.workload.jobs = static_cast<int>(*jobs);
    }
    return execution;
}

/// Reports failed runs or an interruption, and returns the exit status.
ExitStatus reportOutcome(const app::Sweep& sweep, const app::Summary& summary, std::int64_t rowsExpected,
                         bool canResume) {
    if (const auto& failure = summary.firstFailure()) {
        report(QStringLiteral("%1 failed; the first was run %2: %3")
                   .arg(countOf(summary.failureCount(), "run"), QString::number(failure->run), failure->error));
        report("to repeat it: " + app::replayCommandText(sweep.plan(), sweep.registry(), failure->run));
    }
    if (summary.rowCount() < rowsExpected) {
        QString message = QStringLiteral("interrupted after %1 of %2 runs")
                              .arg(formatCount(summary.rowCount()), formatCount(rowsExpected));
        if (canResume) {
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
    parser.add({"jobs", "The runs to carry out side by side. The default is one for each core.", "N"});
    parser.add({"shard", "Carry out only part I of N, for merge to join.", "I/N"});
    parser.add({"timing", "Report the seconds of all jobs' stepping, and those elapsed, on standard error."});
}

ExitStatus executeSweep(const QCommandLineParser& parser, const Registry& builtIn) {
    Timing timing;
    ExecutionOptions execution = readExecutionOptions(parser);
    if (execution.outPath == STANDARD_OUTPUT) {
        reserveStandardOutput();
    }
    // A sweep loads the plug-ins itself, because its fingerprint must include a hash of each one.
    const std::vector<app::Plugin> plugins = app::loadPlugins(parser);
    const Registry registry = app::withPlugins(builtIn, plugins);
    // Opening a file runs actors' constructors in this process, and Ctrl-C must be able to end one that never returns.
    std::optional<RunWatchdog> watchdog(std::in_place, RunWatchdog::Stage::SettingUp, std::nullopt);
    app::Plan plan = app::readPlan(parser, registry);
    plan.plugins = app::filesOf(plugins);
    const app::Sweep sweep(std::move(plan), registry, ProgressLine().observeUntilInterrupted("reading"));
    watchdog.reset();
    if (!sweep.firstRun().groundShares.isEmpty()) {
        reportPictureReading(sweep.plan().world, sweep.firstRun().groundShares);
    }
    if (!parser.isSet("steps") && !parser.isSet("until-won")) {
        warn("with neither --steps nor --until-won, no run takes a step");
    }

    warnOfMisleadingName(execution.outPath, "csv");
    app::Summary summary(sweep);
    RowOutput output(execution.outPath, sweep, execution.shard, [&](const app::Row& row) { summary.add(row); });
    app::Workload& workload = execution.workload;
    workload.rowsDone = summary.rowCount();
    const std::int64_t rowsExpected = workload.shard.rowCount(sweep.plan().runCount());
    if (workload.rowsDone > 0) {
        report(QStringLiteral("%1 already has %2 of its %3 runs")
                   .arg(execution.outPath, formatCount(workload.rowsDone), formatCount(rowsExpected)));
    }

    ProgressLine progress;
    app::runSweep(sweep, workload, interruptFlag(), [&](const app::Row& row) {
        output.append(row);
        summary.add(row);
        timing.add(row);
        progress.showCount(summary.rowCount(), rowsExpected, u"runs", workload.rowsDone);
    });
    progress.clear();

    if (parser.isSet("timing")) {
        printToStandardError(timing.describe());
    }
    if (execution.outPath == STANDARD_OUTPUT) {
        printToStandardError(summarize(sweep, summary));
    } else {
        print(summarize(sweep, summary));
    }
    return reportOutcome(sweep, summary, rowsExpected, output.canResume());
}

}  // namespace

Command sweepCommand() {
    return {"sweep",
            "[FILE] [options]",
            "Run a world many times for each combination of some parameters, and compare.",
            "  gridworld-cli sweep --scenario duel --vary archer.hit=0.05,0.25 --runs 60 --until-won --out runs.csv\n"
            "  gridworld-cli sweep --scenario duel --vary fortress.horseman@red=0:0.08:0.02 --runs 500 --until-won\n"
            "  gridworld-cli sweep war.gridworld --seed 5 --runs 1000 --steps 800 --shard 2/8 --out part-2.csv\n",
            addSweepOptions,
            executeSweep,
            false};
}

}  // namespace gridworld::cli
