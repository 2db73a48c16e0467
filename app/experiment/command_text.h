#pragma once

#include "experiment/plan.h"

namespace gridworld::app {

/// Returns the `gridworld-cli sweep` command line that carries out @p plan. It has `--out` unless @p outPath is empty.
QString sweepCommandText(const Plan& plan, const Registry& registry, const QString& outPath);

/// Returns the `gridworld-cli run` command line that repeats one @p run of @p plan.
QString replayCommandText(const Plan& plan, const Registry& registry, std::int64_t run);

}  // namespace gridworld::app
