#pragma once

#include "experiment/summary.h"

namespace gridworld::cli {

/// The summary that `sweep` prints. For each combination that has been run, it gives the sides' win rates and the
/// median length of a war.
QString summarize(const app::Sweep& sweep, const app::Summary& summary);

}  // namespace gridworld::cli
