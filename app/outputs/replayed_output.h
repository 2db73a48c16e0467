#pragma once

#include "catalog/catalog.h"
#include "history/history.h"
#include "outputs/run_output.h"

namespace gridworld::app {

/// Replays @p history from @p firstStep to @p lastStep, running past its end if necessary, and writes @p output.
/// @throws Error if the replay is not the run that the user saw, and Cancelled if @p observer says to stop.
void replayInto(RunOutput& output, host::History& history, std::int64_t firstStep, std::int64_t lastStep,
                const Catalog& catalog, const FileObserver& observer);

}  // namespace gridworld::app
