#include "process/program_run.h"

#include <gridworld/files.h>

#include <QObject>

#include <utility>

namespace gridworld::app {
namespace {

/// A compiler says what matters first, and a program that crashes says it last.
constexpr qsizetype KEPT_BYTES_AT_EACH_END = 128 * 1024;

void dropMiddle(QByteArray& text) {
    if (text.size() > 2 * KEPT_BYTES_AT_EACH_END) {
        text.remove(KEPT_BYTES_AT_EACH_END, text.size() - (2 * KEPT_BYTES_AT_EACH_END));
    }
}

}  // namespace

ProgramRun ProgramRun::of(const Launch& launch, const Limits& limits, const std::atomic<bool>& cancel) {
    ChildProcess process(launch, limits.process);
    process.closeInput();
    TimeLimit clock(limits.time);
    ProgramRun run;
    while (!process.hasEnded() && !run.isLate && !run.hasFlooded) {
        if (cancel) {
            throw Cancelled();
        }
        process.exchange(TimeLimit::CHECK_INTERVAL);
        dropMiddle(process.errors());
        run.isLate = clock.isPast();
        run.hasFlooded = process.output().size() > limits.outputBytes;
    }
    run.status = process.finish();
    run.overrun = process.overrun();
    run.output = std::move(process.output());
    dropMiddle(process.errors());
    run.errors = QString::fromUtf8(process.errors());
    return run;
}

QString describeOverrun(Overrun overrun, ProcessLimits limits) {
    switch (overrun) {
    case Overrun::None:
        break;
    case Overrun::CpuTime:
        return QObject::tr("used more than its %1 s of CPU time").arg(limits.cpuSeconds);
    case Overrun::Memory:
        return QObject::tr("ran out of memory");
    case Overrun::Processes:
        return QObject::tr("started more than %1 processes or threads").arg(ProcessTreeWatch::MAX_PROCESSES);
    }
    return {};
}

}  // namespace gridworld::app
