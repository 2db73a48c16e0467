#include "process/worker_process.h"

#include "core/crash_notice.h"

#include <gridworld/error.h>

#include <utility>

#ifdef Q_OS_UNIX
#include "process/deep_stack.h"
#include "process/forked_process.h"
#include "process/message.h"

#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <new>
#endif

namespace gridworld::app {
namespace {

bool asksToStop(const FileObserver& observer) {
    return observer.progress && !observer.progress(0);
}

}  // namespace

WorkerProcess::WorkerProcess(Task task, std::optional<Seconds> timeLimit)
    : m_task(std::move(task)), m_timeLimit(timeLimit) {}

#ifdef Q_OS_UNIX

/// One child process, which is called with the number of each run.
class WorkerProcess::Child {
public:
    explicit Child(const Task& task) : m_process([&](Channel& parent) { serve(parent, task); }) {}

    bool hasEnded() const { return m_hasEnded; }

    Result perform(std::int64_t run, TimeLimit limit, const FileObserver& observer) {
        QByteArray answer;
        const auto keepAnswer = [&](const QByteArray& reply) { answer = reply; };
        const auto keepWaiting = [&](double /*done*/) { return !asksToStop(observer) && !limit.isPast(); };
        const Channel::CallEnd end = m_process.channel().call(pack(run), keepAnswer, {keepWaiting});
        if (end == Channel::CallEnd::Answered) {
            return answer;
        }
        m_hasEnded = true;
        const int status = m_process.end();
        const host::RunningAct act = m_record->read();
        if (end == Channel::CallEnd::Disconnected) {
            return Failure{act, describeCrash(run, act, status)};
        }
        if (asksToStop(observer)) {
            throw Cancelled();
        }
        return Failure{act, limit.describeOverrun(act), true};
    }

private:
    struct Unmap {
        void operator()(host::ActRecord* record) const { munmap(record, sizeof(host::ActRecord)); }
    };

    /// Makes an ActRecord in memory that the parent and the child share, so that the parent can read which actor was
    /// running after the child has died.
    static host::ActRecord* makeSharedRecord() {
        void* const memory =
            mmap(nullptr, sizeof(host::ActRecord), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) {
            throwCannotStartProcess();
        }
        return new (memory) host::ActRecord;
    }

    void serve(Channel& parent, const Task& task) {
        const auto answer = [&](const QByteArray& request, const ReplySink& reply, const FileObserver& /*observer*/) {
            reply(task(unpacked<std::int64_t>(request), [] { return false; }));
        };
        const DeepStackThread thread([&] {
            m_record->attachToThisThread();
            parent.serve(answer);
        });
    }

    static QString describeCrash(std::int64_t run, const host::RunningAct& act, int status) {
        if (!WIFSIGNALED(status)) {
            return act.describeActor() + " called exit()";
        }
        if (WTERMSIG(status) == SIGKILL) {
            // Lack of memory depends on the machine and not on the run, so it must not be saved as the run's result.
            throw Error(QStringLiteral("the system killed run %1, most likely for lack of memory; ask for fewer jobs, "
                                       "or a smaller world")
                            .arg(run));
        }
        return act.describeActor() + " crashed the run. " + host::usualCauseOfCrash(WTERMSIG(status));
    }

    std::unique_ptr<host::ActRecord, Unmap> m_record{makeSharedRecord()};
    ForkedProcess m_process;
    bool m_hasEnded = false;
};

WorkerProcess::Result WorkerProcess::perform(std::int64_t run, const FileObserver& observer) {
    if (m_child && !m_child->hasEnded()) {
        // An earlier run may have damaged the process. A crash counts only in a fresh one, so that the rows don't
        // depend on which runs shared a process.
        Result result = m_child->perform(run, TimeLimit(m_timeLimit), observer);
        const auto* const failure = std::get_if<Failure>(&result);
        if (failure == nullptr || failure->isOverTime) {
            return result;
        }
    }
    m_child.reset();
    m_child = std::make_unique<Child>(m_task);
    return m_child->perform(run, TimeLimit(m_timeLimit), observer);
}

#else

class WorkerProcess::Child {};

WorkerProcess::Result WorkerProcess::perform(std::int64_t run, const FileObserver& observer) {
    TimeLimit limit(m_timeLimit);
    QByteArray answer = m_task(run, [&] { return asksToStop(observer) || limit.isPast(); });
    if (asksToStop(observer)) {
        throw Cancelled();
    }
    if (limit.isPast()) {
        const host::RunningAct act = host::ActRecord::ofThisThread().read();
        return Failure{act, limit.describeOverrun(act), true};
    }
    return answer;
}

#endif

WorkerProcess::~WorkerProcess() = default;

}  // namespace gridworld::app
