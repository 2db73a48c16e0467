#pragma once

#include "experiment/plan.h"
#include "recipe/arguments.h"

namespace gridworld::app {

/// Adds the options that make a world, those that end a run, `--vary` and `--runs`.
void addPlanOptions(OptionParser& parser);

/// @throws UsageError, in one line that says what is allowed, if an option is wrong.
Plan readPlan(const QCommandLineParser& parser, const Registry& registry);

/// The arguments that readPlan() reads as @p plan.
QStringList toArguments(const Plan& plan, const Registry& registry);

}  // namespace gridworld::app
