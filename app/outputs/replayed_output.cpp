#include "outputs/replayed_output.h"

#include "core/reporting.h"
#include "trials/helper_trials.h"

#include <algorithm>

namespace gridworld::app {

void replayInto(RunOutput& output, host::History& history, std::int64_t firstStep, std::int64_t lastStep,
                const Catalog& catalog, const FileObserver& observer) {
    const auto partDone = [&] {
        const std::int64_t stepsDone = std::max<std::int64_t>(history.world().getStep() - firstStep, 0);
        return static_cast<double>(stepsDone) / static_cast<double>(lastStep - firstStep + 1);
    };
    const auto keepGoing = [&] { return observer.progress(partDone()); };
    const auto recordAt = [&](std::int64_t step) {
        if (step != history.world().getStep() + 1) {
            history.seek(step, keepGoing);
        }
        while (history.world().getStep() < step && keepGoing()) {
            history.step();
        }
        host::reportProgress(observer, partDone());
        output.record(history.world());
    };

    recordAt(firstStep);
    while (history.world().getStep() < lastStep) {
        recordAt(history.world().getStep() + 1);
    }
    const std::optional<host::Divergence> divergence = history.takeDivergence();
    if (divergence) {
        throw Error(explain(*divergence, catalog, observer));
    }
    output.finish(history.world(), observer);
}

}  // namespace gridworld::app
