#include "cli/signals.h"

#include "engine/crash_notice.h"

#include <chrono>
#include <csignal>

namespace gridworld::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// Wrappers such as timeout(1) pass one Ctrl-C on twice, which mustn't count as insisting.
constexpr std::chrono::seconds ECHO_TIME{1};

std::atomic<bool> interrupted = false;
std::atomic<Clock::time_point> firstInterruption;
static_assert(decltype(firstInterruption)::is_always_lock_free, "A signal handler can't wait for a lock.");

void onInterrupt(int number) {
    if (!interrupted) {
        firstInterruption = Clock::now();
        interrupted = true;
    }
    if (Clock::now() - firstInterruption.load() < ECHO_TIME) {
        std::signal(number, onInterrupt);  // Windows forgets a handler once it has run.
    } else {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

}  // namespace

void catchSignals() {
    detail::nameCrashesOfThisThread();
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

const std::atomic<bool>& interruption() {
    return interrupted;
}

}  // namespace gridworld::cli
