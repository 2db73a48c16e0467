#include "host/running_act.h"

#ifdef Q_OS_UNIX

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>
#include <vector>

namespace gridworld::detail {
namespace {

struct Crash {
    int signal;
    const char* usualCause;
    struct sigaction formerAction {};
};

constexpr const char* BAD_MEMORY =
    "a null pointer, as from an empty cell, a bad index, or a function that calls itself";

std::array crashes{Crash{SIGSEGV, BAD_MEMORY}, Crash{SIGBUS, BAD_MEMORY},
                   Crash{SIGFPE, "dividing a whole number by zero"},
                   Crash{SIGILL, "a function that ends without returning its value"},
                   Crash{SIGABRT, "a bad index, or another failed assertion"}};

void onCrash(int signal) {
    const Crash& crash = *std::ranges::find(crashes, signal, &Crash::signal);
    sigaction(signal, &crash.formerAction, nullptr);
    if (const RunningAct act = ActRecord::ofThisThread().read(); act.type != nullptr) {
        // Making the text takes the heap's lock, which the crash may hold. The alarm ends the program even then.
        alarm(10);
        const QString cause = act.describeActor() + " crashed the program. " + usualCauseOfCrash(signal);
        const QByteArray notice = act.describeFailure(cause).toUtf8() + '\n';
        [[maybe_unused]] const auto written = write(STDERR_FILENO, notice.constData(), notice.size());
    }
    raise(signal);
}

void installHandlers() {
    struct sigaction action {};
    action.sa_handler = onCrash;
    action.sa_flags = SA_ONSTACK;
    for (Crash& crash : crashes) {
        sigaction(crash.signal, &action, &crash.formerAction);
    }
}

/// Room for the handler on a thread whose own stack has overflowed.
class SpareStack {
public:
    SpareStack() {
        stack_t stack{};
        stack.ss_sp = m_memory.data();
        stack.ss_size = m_memory.size();
        sigaltstack(&stack, &m_former);
    }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;
    ~SpareStack() { sigaltstack(&m_former, nullptr); }

private:
    static constexpr std::size_t BYTES = std::size_t{128} * 1024;

    std::vector<std::byte> m_memory = std::vector<std::byte>(BYTES);
    stack_t m_former{};
};

}  // namespace

QString usualCauseOfCrash(int signal) {
    const auto* const crash = std::ranges::find(crashes, signal, &Crash::signal);
    return crash != crashes.end() ? QStringLiteral("The usual cause is %1.").arg(QLatin1String(crash->usualCause))
                                  : QString();
}

void stopNamingCrashes() {
    for (const Crash& crash : crashes) {
        std::signal(crash.signal, SIG_DFL);
    }
}

void nameCrashesOfThisThread() {
    static std::once_flag installed;
    std::call_once(installed, installHandlers);
    thread_local const SpareStack stack;
}

}  // namespace gridworld::detail

#else

namespace gridworld::detail {

QString usualCauseOfCrash(int /*signal*/) {
    return {};
}

void stopNamingCrashes() {}

void nameCrashesOfThisThread() {}

}  // namespace gridworld::detail

#endif
