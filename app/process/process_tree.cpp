#include "process/process_tree.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <csignal>
#include <map>
#include <optional>
#include <vector>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace gridworld::app {

#ifdef Q_OS_LINUX

namespace {

constexpr std::chrono::milliseconds TREE_CHECK_INTERVAL{200};

/// Some fields of /proc/ID/stat.
struct ProcessStatus {
    qint64 id = 0;
    qint64 parent = 0;
    qint64 session = 0;
    qint64 ownTicks = 0;
    qint64 childrensTicks = 0;  ///< Of the children that have ended, and that it has waited for.
    qint64 threads = 0;
    qint64 pages = 0;
};

std::optional<ProcessStatus> readProcessStatus(const QString& id) {
    QFile file("/proc/" + id + "/stat");
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    // The second field is the program's name in brackets, and may itself have spaces and brackets.
    const QByteArray text = file.readAll();
    const QByteArrayList rest = text.mid(text.lastIndexOf(')') + 2).split(' ');
    const auto field = [&](int number) { return rest.value(number - 3).toLongLong(); };
    return ProcessStatus{.id = id.toLongLong(),
                         .parent = field(4),
                         .session = field(6),
                         .ownTicks = field(14) + field(15),
                         .childrensTicks = field(16) + field(17),
                         .threads = field(20),
                         .pages = field(24)};
}

/// The processes in the session of @p leader, and all their descendants.
std::vector<ProcessStatus> readProcessTree(qint64 leader) {
    std::vector<ProcessStatus> tree;
    std::multimap<qint64, ProcessStatus> othersByParent;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::NoSort)) {
        const std::optional<ProcessStatus> process = readProcessStatus(id);
        if (process && process->session == leader) {
            tree.push_back(*process);
        } else if (process) {
            othersByParent.emplace(process->parent, *process);
        }
    }
    for (std::size_t index = 0; index < tree.size(); ++index) {
        const qint64 parent = tree[index].id;
        while (const auto child = othersByParent.extract(parent)) {
            tree.push_back(child.mapped());
        }
    }
    return tree;
}

/// Finds the limit that @p tree has passed. @p lastTicks remembers the CPU time of each process, because nobody is
/// charged for one that ends without being waited for.
Overrun findOverrun(const std::vector<ProcessStatus>& tree, ProcessLimits limits, std::map<qint64, qint64>& lastTicks) {
    qint64 chargedTicks = 0;
    qint64 pages = 0;
    qint64 threads = 0;
    for (const ProcessStatus& process : tree) {
        lastTicks[process.id] = process.ownTicks;
        chargedTicks += process.ownTicks + process.childrensTicks;
        pages += process.pages;
        threads += process.threads;
    }
    qint64 seenTicks = 0;
    for (const auto& [id, ticks] : lastTicks) {
        seenTicks += ticks;
    }
    if (threads > ProcessTreeWatch::MAX_PROCESSES) {
        return Overrun::Processes;
    }
    if (pages * sysconf(_SC_PAGESIZE) > limits.memoryBytes) {
        return Overrun::Memory;
    }
    if (std::max(chargedTicks, seenTicks) > limits.cpuSeconds * sysconf(_SC_CLK_TCK)) {
        return Overrun::CpuTime;
    }
    return Overrun::None;
}

}  // namespace

void ProcessTreeWatch::watch(qint64 leader, ProcessLimits limits, const std::future<void>& finished) {
    std::map<qint64, qint64> lastTicks;
    while (finished.wait_for(TREE_CHECK_INTERVAL) == std::future_status::timeout) {
        m_overrun = findOverrun(readProcessTree(leader), limits, lastTicks);
        if (m_overrun != Overrun::None) {
            kill(static_cast<pid_t>(-leader), SIGKILL);
            return;
        }
    }
}

#else

void ProcessTreeWatch::watch(qint64 /*leader*/, ProcessLimits /*limits*/, const std::future<void>& /*finished*/) {}

#endif

ProcessTreeWatch::ProcessTreeWatch(qint64 leader, ProcessLimits limits)
    : m_thread([this, leader, limits, finished = m_finished.get_future()] { watch(leader, limits, finished); }) {}

ProcessTreeWatch::~ProcessTreeWatch() {
    m_finished.set_value();
    m_thread.join();
}

}  // namespace gridworld::app
