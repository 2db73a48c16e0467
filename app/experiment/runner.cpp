#include "experiment/runner.h"

#include "core/users_code.h"
#include "experiment/row_format.h"
#include "process/message.h"
#include "process/ordered_jobs.h"
#include "process/worker_process.h"

#include <memory>

namespace gridworld::app {
namespace {

/// With its measures, a row may take megabytes, so fewer can wait behind a slow run.
constexpr std::int64_t LARGE_ROWS_AHEAD_PER_JOB = 8;

/// Answers the number of a run with its row. Each job's helper process has a copy, which keeps that job's worker.
class RunHandler {
public:
    RunHandler(const Sweep& sweep, const RowFormat& format, const Recording& recording)
        : m_sweep(sweep), m_format(format), m_recording(recording) {}

    void operator()(const QByteArray& request, const ReplySink& reply, const FileObserver& observer) {
        // Users' code may have static variables. A row would then depend on which runs came before it in its process.
        if (!m_worker || host::hasUsersCode(m_sweep.registry())) {
            const auto task = std::bind_front(&RunHandler::performInWorker, this);
            m_worker = std::make_shared<WorkerProcess>(task, m_sweep.plan().length.timeLimit);
        }
        const auto run = unpacked<std::int64_t>(request);
        const WorkerProcess::Result result = m_worker->perform(run, observer);
        if (const auto* failure = std::get_if<WorkerProcess::Failure>(&result)) {
            reply(packRow(m_sweep.rowOf(run, *failure), m_format));
        } else {
            reply(std::get<QByteArray>(result));
        }
    }

private:
    QByteArray performInWorker(std::int64_t run, const StopCheck& shouldStop) const {
        const std::optional<Row> row = m_sweep.perform(run, shouldStop, m_recording);
        if (!row) {
            return {};
        }
        return packRow(*row, m_format);
    }

    const Sweep& m_sweep;
    const RowFormat& m_format;
    Recording m_recording;
    std::shared_ptr<WorkerProcess> m_worker;
};

}  // namespace

QByteArray packRow(const Row& row, const RowFormat& format) {
    return pack(row.run, row.stepping, format.format(row), row.measureLines, row.curve);
}

Row unpackRow(const QByteArray& message, const RowFormat& format) {
    std::int64_t run = 0;
    std::chrono::nanoseconds stepping{};
    QByteArray line;
    QByteArray measureLines;
    Curve curve;
    unpack(message, run, stepping, line, measureLines, curve);
    std::optional<Row> row = format.parse(line, run);
    if (!row) {
        throw Error(QStringLiteral("the process of run %1 sent back a damaged row").arg(run));
    }
    row->stepping = stepping;
    row->measureLines = std::move(measureLines);
    row->curve = std::move(curve);
    return *row;
}

SweepRunner::SweepRunner(const Sweep& sweep, const Recording& recording)
    : m_sweep(sweep),
      m_recording(recording),
      m_format(sweep, std::nullopt),
      m_server(RunHandler(sweep, m_format, recording)) {}

void SweepRunner::run(const Workload& workload, const std::atomic<bool>& cancel, const RowSink& deliver) const {
    const auto makeJob = [&] {
        return [&, helper = std::make_unique<ForkServer::Helper>(m_server)](std::int64_t position,
                                                                            const StopCheck& shouldStop) {
            std::optional<Row> row;
            const auto keepRow = [&](const QByteArray& reply) { row = unpackRow(reply, m_format); };
            const auto keepWaiting = [&](double /*done*/) { return !shouldStop(); };
            helper->call(pack(workload.shard.runAtRow(position)), keepRow, {keepWaiting});
            return row;
        };
    };
    TaskRange rows{workload.rowsDone, workload.shard.rowCount(m_sweep.plan().runCount()), workload.jobs};
    if (m_recording.measuresEvery) {
        rows.resultsAheadPerJob = LARGE_ROWS_AHEAD_PER_JOB;
    }
    runInOrder<Row>(rows, cancel, makeJob, deliver);
}

}  // namespace gridworld::app
