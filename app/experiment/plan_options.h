#pragma once

#include "experiment/plan.h"
#include "options/arguments.h"

// Converts between a Plan and the command line of `gridworld-cli sweep`.
namespace gridworld::app {

/// Adds the options that make a world, those that end a run, `--vary`, `--measure` and `--runs`.
void addPlanOptions(OptionParser& parser);

/// Builds a plan from the options of addPlanOptions(), and validates it.
/// @throws UsageError if an option is wrong. The message is one line that says what is allowed.
Plan readPlan(const QCommandLineParser& parser, const Registry& registry);

/// The reverse of readPlan(): returns the arguments that describe @p plan.
QStringList toArguments(const Plan& plan, const Registry& registry);

/// Returns the `gridworld-cli sweep` command line that carries out @p plan. It has `--out` unless @p outPath is empty.
QString sweepCommandText(const Plan& plan, const Registry& registry, const QString& outPath);

/// Returns the `gridworld-cli run` command line that makes @p world and runs it for @p length.
QString runCommandText(const WorldRecipe& world, const RunLength& length, const std::vector<PluginFile>& plugins,
                       const Registry& registry);

/// Returns the `gridworld-cli run` command line that repeats one @p run of @p plan.
QString replayCommandText(const Plan& plan, const Registry& registry, std::int64_t run);

}  // namespace gridworld::app
