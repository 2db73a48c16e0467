#include "plugins/worker_process.h"

#include "host/crash_notice.h"
#include "support/exceptions.h"

#include <gridworld/error.h>

#include <QScopeGuard>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>
#include <utility>

#ifdef Q_OS_UNIX
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace gridworld::app {

WorkerProcess::WorkerProcess(Task task, std::optional<Seconds> timeLimit, Runs runs)
    : m_task(std::move(task)), m_timeLimit(timeLimit), m_runs(runs) {}

#ifdef Q_OS_UNIX

namespace {

/// What the child sends before each answer.
struct AnswerHeader {
    qsizetype size = 0;
    qsizetype isError = 0;  ///< If it is 1, the answer is the message of an exception.
};

/// @return Whether all @p size bytes were sent or received. If not, the other process has ended.
template <class Transfer, class Byte>
bool transferAll(Transfer transfer, int socket, Byte* bytes, std::size_t size) {
    while (size > 0) {
        const ssize_t count = transfer(socket, bytes, size, MSG_NOSIGNAL);
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return false;
        }
        bytes += std::max<ssize_t>(count, 0);
        size -= std::max<ssize_t>(count, 0);
    }
    return true;
}

template <class Value>
bool sendValue(int socket, const Value& value) {
    return transferAll(send, socket, reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Value>
bool receiveValue(int socket, Value& value) {
    return transferAll(recv, socket, reinterpret_cast<char*>(&value), sizeof value);
}

[[noreturn]] void throwCannotStart() {
    throw Error(
        QStringLiteral("the system can't start another process (%1); ask for fewer jobs").arg(qt_error_string()));
}

void dieWithParent() {
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

int waitForStatus(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

/// Sets up a new child process. The parent reports crashes, handles Ctrl-C and cleans up, so the child must not.
void prepareChild() {
    dieWithParent();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, SIG_IGN);
    }
    detail::stopNamingCrashes();
    const rlimit noCoreDumps{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreDumps);
    // If an act calls exit(), the parent's static objects must not be destroyed here, since they own files.
    std::atexit([] {
        std::fflush(nullptr);
        std::_Exit(EXIT_FAILURE);
    });
}

/// Calls @p task, and sends its answer or the message of its exception.
void answerRun(int socket, const WorkerProcess::Task& task, std::int64_t run) {
    AnswerHeader header;
    QByteArray answer;
    try {
        answer = task(run, [] { return false; });
    } catch (...) {
        answer = detail::describeCurrentException().toUtf8();
        header.isError = 1;
    }
    std::fflush(nullptr);
    header.size = answer.size();
    answer.prepend(reinterpret_cast<const char*>(&header), sizeof header);
    transferAll(send, socket, answer.constData(), answer.size());
}

/// Like answerRun(), in a fork of the calling process. If that ends without an answer, this one ends in the same way.
void answerRunInFork(int socket, const WorkerProcess::Task& task, std::int64_t run) {
    constexpr int HAS_ANSWERED = 77;
    const pid_t child = fork();
    if (child < 0) {
        answerRun(
            socket, [](auto&&... /*arguments*/) -> QByteArray { throwCannotStart(); }, run);
        return;
    }
    if (child == 0) {
        dieWithParent();
        answerRun(socket, task, run);
        std::_Exit(HAS_ANSWERED);
    }
    const int status = waitForStatus(child);
    if (WIFSIGNALED(status)) {
        std::raise(WTERMSIG(status));
    }
    if (!WIFEXITED(status) || WEXITSTATUS(status) != HAS_ANSWERED) {
        std::_Exit(EXIT_FAILURE);
    }
}

/// The child's main loop. It receives the numbers of runs and answers them, until the socket is closed.
[[noreturn]] void serve(int socket, const WorkerProcess::Task& task, WorkerProcess::Runs runs) {
    for (std::int64_t run = 0; receiveValue(socket, run);) {
        if (runs == WorkerProcess::Runs::AreKeptApart) {
            answerRunInFork(socket, task, run);
        } else {
            answerRun(socket, task, run);
        }
    }
    std::_Exit(EXIT_SUCCESS);
}

}  // namespace

/// One child process. It receives the number of a run through a socket, and sends its answer through the same socket.
class WorkerProcess::Child {
public:
    Child(const Task& task, Runs runs) {
        // Only one thread forks at a time. Otherwise one child could inherit another child's socket and keep it open,
        // and the parent wouldn't notice when that other child died.
        static std::mutex forking;
        const std::scoped_lock lock(forking);
        std::array<int, 2> sockets{};
        if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) != 0) {
            throwCannotStart();
        }
        std::fflush(nullptr);  // Otherwise the child would write the buffered output a second time.
        m_socket = sockets[0];
        m_pid = fork();
        if (m_pid == 0) {
            close(m_socket);
            prepareChild();
            m_record->attachToThisThread();
            serve(sockets[1], task, runs);
        }
        const auto closeChildsEnd = qScopeGuard([&] { close(sockets[1]); });
        if (m_pid < 0) {
            const auto closeOurEnd = qScopeGuard([&] { close(m_socket); });
            throwCannotStart();
        }
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        end();
        close(m_socket);
    }

    bool hasEnded() const { return m_status.has_value(); }
    bool hasCrashed() const { return m_hasCrashed; }

    Result perform(std::int64_t run, RunTimer timer, const StopCheck& isCancelled) {
        sendValue(m_socket, run);
        for (pollfd socket{m_socket, POLLIN, 0}; poll(&socket, 1, RunTimer::CHECK_INTERVAL.count()) <= 0;) {
            if (isCancelled()) {
                end();
                return Cancelled{};
            }
            if (timer.isPastLimit()) {
                end();
                return Failure{m_record->read(), timer.describeOverrun(m_record->read()), true};
            }
        }
        AnswerHeader header;
        const bool hasHeader = receiveValue(m_socket, header);
        QByteArray answer(hasHeader ? header.size : 0, Qt::Uninitialized);
        if (!hasHeader || !transferAll(recv, m_socket, answer.data(), answer.size())) {
            return describeCrash(run);
        }
        if (header.isError != 0) {
            throw Error(QString::fromUtf8(answer));
        }
        return answer;
    }

private:
    struct Unmap {
        void operator()(detail::ActRecord* record) const { munmap(record, sizeof(detail::ActRecord)); }
    };

    /// Makes an ActRecord in memory that the parent and the child share, so that the parent can read which actor was
    /// running after the child has died.
    static detail::ActRecord* makeSharedRecord() {
        void* const memory =
            mmap(nullptr, sizeof(detail::ActRecord), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) {
            throwCannotStart();
        }
        return new (memory) detail::ActRecord;
    }

    /// Kills the process, unless it has ended, and notes how it ended.
    void end() {
        if (!m_status) {
            kill(m_pid, SIGKILL);
            m_status = waitForStatus(m_pid);
        }
    }

    Failure describeCrash(std::int64_t run) {
        end();
        m_hasCrashed = true;
        const detail::RunningAct act = m_record->read();
        const int status = *m_status;
        if (!WIFSIGNALED(status)) {
            return {act, act.describeActor() + " called exit()"};
        }
        if (WTERMSIG(status) == SIGKILL) {
            // Lack of memory depends on the machine and not on the run, so it must not be saved as the run's result.
            throw Error(
                QStringLiteral(
                    "the system killed run %1, most likely for lack of memory; ask for fewer jobs, or a smaller world")
                    .arg(run));
        }
        return {act, act.describeActor() + " crashed the run. " + detail::usualCauseOfCrash(WTERMSIG(status))};
    }

    std::unique_ptr<detail::ActRecord, Unmap> m_record{makeSharedRecord()};
    int m_socket = -1;
    pid_t m_pid = -1;
    std::optional<int> m_status;  ///< The status from waitpid(), once the process has ended.
    bool m_hasCrashed = false;
};

void WorkerProcess::start() {
    m_child.reset();
    m_child = std::make_unique<Child>(m_task, m_runs);
}

WorkerProcess::Result WorkerProcess::perform(std::int64_t run, const StopCheck& isCancelled) {
    if (m_child && !m_child->hasEnded()) {
        // An earlier run may have damaged the process. A crash counts only in a fresh one, so that the rows don't
        // depend on which runs shared a process.
        if (Result result = m_child->perform(run, RunTimer(m_timeLimit), isCancelled); !m_child->hasCrashed()) {
            return result;
        }
    }
    start();
    return m_child->perform(run, RunTimer(m_timeLimit), isCancelled);
}

#else

class WorkerProcess::Child {};

void WorkerProcess::start() {}

WorkerProcess::Result WorkerProcess::perform(std::int64_t run, const StopCheck& isCancelled) {
    RunTimer timer(m_timeLimit);
    bool hasStopped = false;
    QByteArray answer = m_task(run, [&] { return hasStopped = isCancelled() || timer.isPastLimit(); });
    if (!hasStopped) {
        return answer;
    }
    const detail::RunningAct act = detail::ActRecord::ofThisThread().read();
    return isCancelled() ? Result(Cancelled{}) : Failure{act, timer.describeOverrun(act), true};
}

#endif

WorkerProcess::~WorkerProcess() = default;

}  // namespace gridworld::app
