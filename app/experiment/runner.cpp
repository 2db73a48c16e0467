#include "experiment/runner.h"

#include "experiment/ordered_jobs.h"
#include "experiment/row_format.h"
#include "host/users_code.h"
#include "plugins/worker_process.h"

#include <functional>
#include <memory>

namespace gridworld::app {
namespace {

/// Users' code may have static variables. A row would then depend on which runs came before it in its process.
WorkerProcess::Runs isolationFor(const Sweep& sweep) {
    const bool mayHaveStatics = detail::hasUsersCode(sweep.registry());
    return mayHaveStatics ? WorkerProcess::Runs::AreKeptApart : WorkerProcess::Runs::ShareAProcess;
}

/// Carries out runs in a WorkerProcess. The process answers with the nanoseconds spent in steps, a space, and the row's
/// line of CSV.
class IsolatedRuns {
public:
    explicit IsolatedRuns(const Sweep& sweep)
        : m_sweep(sweep),
          m_format(sweep, std::nullopt),
          m_process(std::bind_front(&IsolatedRuns::performInWorker, this), sweep.plan().length.timeLimit,
                    isolationFor(sweep)) {
        m_process.start();
    }

    /// Returns the row of @p run, or nothing if @p shouldStop returns true before the run ends.
    std::optional<Row> perform(std::int64_t run, const WorkerProcess::StopCheck& shouldStop) {
        const WorkerProcess::Result result = m_process.perform(run, shouldStop);
        if (const auto* failure = std::get_if<WorkerProcess::Failure>(&result)) {
            return m_sweep.rowOf(run, *failure);
        }
        const auto* const answer = std::get_if<QByteArray>(&result);
        if (answer == nullptr) {
            return std::nullopt;
        }
        const qsizetype space = answer->indexOf(' ');
        std::optional<Row> row = m_format.parse(answer->mid(space + 1), run);
        if (!row) {
            throw Error(QStringLiteral("the process of run %1 sent back a damaged row").arg(run));
        }
        row->stepping = std::chrono::nanoseconds(answer->first(space).toLongLong());
        return row;
    }

private:
    QByteArray performInWorker(std::int64_t run, const WorkerProcess::StopCheck& shouldStop) const {
        const std::optional<Row> row = m_sweep.perform(run, shouldStop);
        return row ? QByteArray::number(qint64{row->stepping.count()}) + ' ' + m_format.format(*row) : QByteArray();
    }

    const Sweep& m_sweep;
    RowFormat m_format;
    WorkerProcess m_process;
};

}  // namespace

void runSweep(const Sweep& sweep, const Workload& workload, const std::atomic<bool>& cancel, const RowSink& deliver) {
    const auto makeJob = [&] {
        return [&, runs = std::make_unique<IsolatedRuns>(sweep)](std::int64_t position,
                                                                 const WorkerProcess::StopCheck& shouldStop) {
            return runs->perform(workload.shard.runAtRow(position), shouldStop);
        };
    };
    runInOrder<Row>({workload.rowsDone, workload.shard.rowCount(sweep.plan().runCount()), workload.jobs}, cancel,
                    makeJob, deliver);
}

}  // namespace gridworld::app
