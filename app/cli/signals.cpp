#include "cli/signals.h"

#include "core/crash_notice.h"
#include "files/output_file.h"
#include "plugins/loadable_copy.h"

#include <chrono>
#include <csignal>

namespace gridworld::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// Wrappers such as timeout(1) deliver one Ctrl-C twice. A signal that comes this soon after the first is therefore
/// taken for a duplicate, and doesn't end the program.
constexpr std::chrono::seconds DUPLICATE_SIGNAL_PERIOD{1};

std::atomic<bool> interrupted = false;
std::atomic<int> firstSignal = 0;
std::atomic<Clock::time_point> firstInterruption;
static_assert(decltype(firstInterruption)::is_always_lock_free, "A signal handler can't wait for a lock.");

void onInterrupt(int number) {
    if (!interrupted) {
        firstInterruption = Clock::now();
        firstSignal = number;
        interrupted = true;
    }
    if (Clock::now() - firstInterruption.load() < DUPLICATE_SIGNAL_PERIOD) {
        std::signal(number, onInterrupt);  // Windows forgets a handler once it has run.
    } else {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

void catchUnlessIgnored(int number) {
    const bool wasIgnored = std::signal(number, onInterrupt) == SIG_IGN;
    if (wasIgnored) {
        std::signal(number, SIG_IGN);
    }
}

}  // namespace

void catchSignals() {
    host::nameCrashesOfThisThread();
    host::ignoreWriteSignals();
    catchUnlessIgnored(SIGINT);
    catchUnlessIgnored(SIGTERM);
#ifdef SIGHUP
    catchUnlessIgnored(SIGHUP);
#endif
}

const std::atomic<bool>& interruptFlag() {
    return interrupted;
}

void endIfInterrupted() {
    if (interrupted) {
        app::removeLoadableCopies();
        std::signal(firstSignal, SIG_DFL);
        std::raise(firstSignal);
    }
}

}  // namespace gridworld::cli
