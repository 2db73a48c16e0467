#include "process/child_process.h"

#include <gridworld/error.h>

#include <QDir>

#include <csignal>
#include <vector>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace gridworld::app {
namespace {

constexpr int CANT_START_STATUS = 127;
constexpr int MILLISECONDS_TO_END = 2000;
/// QProcess goes on reading for as long as more arrives, so a flood has to be cut off.
constexpr qsizetype MAX_UNREAD_ERROR_BYTES = 64 * 1024 * 1024;

#ifdef Q_OS_UNIX

constexpr rlim_t MAX_CHILD_FILE_BYTES = rlim_t{256} * 1024 * 1024;

/// This process's open files, other than its three standard streams.
std::vector<int> otherDescriptors() {
    std::vector<int> descriptors;
    for (const QString& name : QDir("/dev/fd").entryList(QDir::AllEntries | QDir::System, QDir::NoSort)) {
        if (name.toInt() > STDERR_FILENO) {
            descriptors.push_back(name.toInt());
        }
    }
    return descriptors;
}

void setLimit(int resource, rlim_t soft, rlim_t hard) {
    const rlimit limit{soft, hard};
    setrlimit(resource, &limit);
}

/// Runs in the new process before its program does, where only functions that are safe after fork() may be called.
void restrictChild(const Launch& launch, ProcessLimits limits, const std::vector<int>& descriptors) {
    setsid();
    // A change of account would undo the next call.
    if (launch.dropPrivileges) {
        launch.dropPrivileges();
    }
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (const int descriptor : descriptors) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_DFL);
    setLimit(RLIMIT_CPU, limits.cpuSeconds, limits.cpuSeconds + 1);
    // Java reserves far more addresses than it uses, and those don't count as data.
    setLimit(RLIMIT_DATA, limits.memoryBytes, limits.memoryBytes);
    setLimit(RLIMIT_FSIZE, MAX_CHILD_FILE_BYTES, MAX_CHILD_FILE_BYTES);
    setLimit(RLIMIT_CORE, 0, 0);
}

#endif

}  // namespace

ChildProcess::ChildProcess(const Launch& launch, ProcessLimits limits) {
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier(
        [launch, limits, descriptors = otherDescriptors()] { restrictChild(launch, limits, descriptors); });
#else
    throw Error(
        QStringLiteral("entries and submissions can be run only on a Unix system, although replays open anywhere"));
#endif
    QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_process, [this] { collectErrors(); });
    const QStringList& command = launch.command;
    m_process.setWorkingDirectory(launch.folder);
    m_process.start(command.first(), command.sliced(1));
    if (m_process.waitForStarted(-1)) {
        m_id = m_process.processId();
        m_watch.emplace(m_id, limits);
    } else {
        m_errors = QStringLiteral("%1 can't be started: %2\n").arg(command.first(), m_process.errorString()).toUtf8();
    }
}

ChildProcess::~ChildProcess() {
    kill();
}

void ChildProcess::send(const QByteArray& bytes) {
    if (isRunning()) {
        m_process.write(bytes);
        m_process.waitForBytesWritten(0);
    }
}

void ChildProcess::exchange(std::chrono::milliseconds time) {
    if (isRunning() && m_process.bytesAvailable() == 0) {
        m_process.waitForReadyRead(static_cast<int>(time.count()));
    }
    if (m_process.bytesAvailable() > 0) {
        m_output += m_process.readAll();
    }
}

void ChildProcess::collectErrors() {
    m_errors += m_process.readAllStandardError();
    if (m_errors.size() > MAX_UNREAD_ERROR_BYTES) {
        m_process.closeReadChannel(QProcess::StandardError);
    }
}

int ChildProcess::finish() {
    if (m_id == 0) {
        return CANT_START_STATUS;
    }
    m_process.closeReadChannel(QProcess::StandardOutput);
    m_process.waitForFinished(MILLISECONDS_TO_END);
    kill();
    m_status = m_process.exitCode();
    if (m_process.exitStatus() == QProcess::CrashExit) {
        m_status += SIGNAL_STATUS;
    }
    return m_status;
}

Overrun ChildProcess::overrun() const {
#ifdef Q_OS_UNIX
    if (m_status == SIGNAL_STATUS + SIGXCPU) {
        return Overrun::CpuTime;
    }
#endif
    return m_watch ? m_watch->overrun() : Overrun::None;
}

void ChildProcess::kill() {
#ifdef Q_OS_UNIX
    if (m_id > 0) {
        ::kill(static_cast<pid_t>(-m_id), SIGKILL);
    }
#endif
    m_process.kill();
    m_process.waitForFinished(-1);
}

}  // namespace gridworld::app
