#include "cli/run_watchdog.h"

#include "cli/command.h"
#include "cli/console.h"
#include "cli/signals.h"
#include "plugins/loadable_copy.h"

#include <cstdlib>
#include <functional>
#include <utility>

namespace gridworld::cli {
namespace {

/// After Ctrl-C, an act that runs for longer than this is assumed to be in an endless loop.
constexpr app::Seconds MAX_ACT_TIME_AFTER_INTERRUPTION{3};
/// Most of a set-up notices Ctrl-C by itself, and gets this long to do so.
constexpr app::Seconds MAX_SET_UP_TIME_AFTER_INTERRUPTION{0.5};

}  // namespace

/// The watchdog's thread. It checks the running act in @p record many times a second, until @p finished is ready.
void RunWatchdog::watch(const host::ActRecord& record, std::optional<app::Seconds> timeLimit,
                        std::future<void> finished) const {
    app::TimeLimit runTimer(timeLimit);
    app::TimeLimit actTimer(MAX_ACT_TIME_AFTER_INTERRUPTION);
    app::TimeLimit setUpTimer(MAX_SET_UP_TIME_AFTER_INTERRUPTION);
    host::RunningAct lastAct;
    while (finished.wait_for(app::TimeLimit::CHECK_INTERVAL) == std::future_status::timeout) {
        const host::RunningAct act = record.read();
        if (runTimer.isPast()) {
            endWithFailure(act.describeFailure(runTimer.describeOverrun(act)));
        }
        if (!interruptFlag()) {
            setUpTimer.restart();
        } else if (m_stage == Stage::SettingUp && setUpTimer.isPast() && !act.isActor()) {
            endWithFailure("interrupted before anything was written");
        }
        const bool isNewAct = act != lastAct;
        lastAct = act;
        if (isNewAct || act.type == nullptr || !interruptFlag()) {
            actTimer.restart();
        } else if (actTimer.isPast()) {
            endWithFailure(act.describeFailure(act.describeActor() + " did not return after the interruption"));
        }
    }
}

void endWithFailure(const QString& message) {
    if (isStandardErrorATerminal()) {
        printToStandardError("\n");  // There may be a progress bar on this line.
    }
    report(message);
    endIfInterrupted();
    app::removeLoadableCopies();
    std::_Exit(static_cast<int>(ExitStatus::Failure));
}

RunWatchdog::RunWatchdog(Stage stage, std::optional<app::Seconds> timeLimit)
    : m_stage(stage),
      m_thread(&RunWatchdog::watch, this, std::cref(host::ActRecord::ofThisThread()), timeLimit,
               m_finished.get_future()) {}

RunWatchdog::~RunWatchdog() {
    m_finished.set_value();
    m_thread.join();
}

}  // namespace gridworld::cli
