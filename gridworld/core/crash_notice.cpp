#include "core/crash_notice.h"

#include "core/crash_location.h"

#ifdef Q_OS_UNIX

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <memory>
#include <mutex>

namespace gridworld::host {
namespace {

struct CrashSignal {
    int signal;
    const char* usualCause;
    struct sigaction previousAction {};
};

constexpr const char* BAD_MEMORY =
    "a null pointer, as from an empty cell, a bad index, or a function that calls itself";

std::array crashes{CrashSignal{SIGSEGV, BAD_MEMORY}, CrashSignal{SIGBUS, BAD_MEMORY},
                   CrashSignal{SIGFPE, "dividing a whole number by zero"},
                   CrashSignal{SIGILL, "a function that ends without returning its value"},
                   CrashSignal{SIGABRT,
                               "a bad index, or memory that is deleted twice. Actors are copied, so use "
                               "std::vector in place of new[] and delete[]"}};

constinit thread_local const CrashListener* listenerOfThread = nullptr;

/// It calls only functions that are safe in a signal handler.
void onCrash(int signal) {
    const CrashSignal& crash = *std::ranges::find(crashes, signal, &CrashSignal::signal);
    sigaction(signal, &crash.previousAction, nullptr);
    const RunningAct act = ActRecord::ofThisThread().read();

    FixedText cause;
    act.describeActor(cause);
    cause << " crashed the program. ";
    if (act.type != nullptr) {
        describeCrashLocation(cause);
        cause << "The usual cause is " << crash.usualCause << ".";
    } else {
        cause << "An earlier act may have damaged memory, with a bad index or by deleting something twice.";
    }
    // Before any world has run, a crash can have nothing to do with an actor.
    if (act.type != nullptr || act.step > 0) {
        FixedText notice;
        notice << "step " << act.step << " with seed " << act.seed << " failed: " << cause.view() << "\n";
        [[maybe_unused]] const auto written = write(STDERR_FILENO, notice.view().data(), notice.view().size());
    }
    if (listenerOfThread != nullptr) {
        listenerOfThread->onCrash(act, cause.view());
    }
    raise(signal);
}

void installHandlers() {
    prepareCrashLocations();
    struct sigaction action {};
    action.sa_handler = onCrash;
    action.sa_flags = SA_ONSTACK;
    for (CrashSignal& crash : crashes) {
        sigaction(crash.signal, &action, &crash.previousAction);
    }
}

/// A separate stack for the signal handler, so that it can run even after a stack overflow.
class SignalStack {
public:
    SignalStack() {
        stack_t stack{};
        stack.ss_sp = m_memory->data();
        stack.ss_size = m_memory->size();
        sigaltstack(&stack, &m_previous);
    }
    SignalStack(const SignalStack&) = delete;
    SignalStack& operator=(const SignalStack&) = delete;
    ~SignalStack() { sigaltstack(&m_previous, nullptr); }

private:
    static constexpr std::size_t BYTES = std::size_t{1024} * 1024;

    std::unique_ptr<std::array<std::byte, BYTES>> m_memory =
        std::make_unique_for_overwrite<std::array<std::byte, BYTES>>();
    stack_t m_previous{};
};

}  // namespace

QString usualCauseOfCrash(int signal) {
    const auto* const crash = std::ranges::find(crashes, signal, &CrashSignal::signal);
    if (crash == crashes.end()) {
        return {};
    }
    return QStringLiteral("The usual cause is %1.").arg(QLatin1String(crash->usualCause));
}

void stopNamingCrashes() {
    for (const CrashSignal& crash : crashes) {
        std::signal(crash.signal, SIG_DFL);
    }
}

void nameCrashesOfThisThread(const CrashListener* listener) {
    listenerOfThread = listener;
    static std::once_flag installed;
    std::call_once(installed, installHandlers);
    thread_local const SignalStack stack;
}

}  // namespace gridworld::host

#else

namespace gridworld::host {

QString usualCauseOfCrash(int /*signal*/) {
    return {};
}

void stopNamingCrashes() {}

void nameCrashesOfThisThread(const CrashListener* /*listener*/) {}

}  // namespace gridworld::host

#endif
