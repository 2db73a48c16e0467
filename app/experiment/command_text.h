#pragma once

#include "experiment/plan.h"

namespace gridworld::app {

/// The `gridworld-cli sweep` command that carries out @p plan and writes its rows to @p outPath, if that is given.
QString sweepCommandText(const Plan& plan, const Registry& registry, const QString& outPath);

/// The `gridworld-cli run` command that repeats one @p run of @p plan.
QString replayCommandText(const Plan& plan, const Registry& registry, std::int64_t run);

}  // namespace gridworld::app
