#pragma once

#include "experiment/summary.h"

namespace gridworld::cli {

/// For a person: each combination that has runs, with the sides' win rates and the length of its wars.
QString summarize(const app::Sweep& sweep, const app::Summary& summary);

}  // namespace gridworld::cli
