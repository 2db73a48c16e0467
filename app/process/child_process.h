#pragma once

#include "process/process_tree.h"

#include <QByteArray>
#include <QProcess>
#include <QStringList>

#include <chrono>
#include <functional>
#include <optional>

namespace gridworld::app {

/// How to start a program.
struct Launch {
    QStringList command;
    QString folder;
    /// If it is set, it runs in the new process before the program does. It may use only what is safe after fork().
    std::function<void()> dropPrivileges{};
};

/// A program that runs under limits, in a process group of its own, and is killed with that group when this object is
/// destroyed. It needs no event loop.
///
/// It must be used and destroyed on the thread that made it. It needs a Unix system.
class ChildProcess {
public:
    static constexpr int SIGNAL_STATUS = 128;

    /// If the program can't be started, errors() says so, and it counts as having ended.
    /// @throws Error if this is no Unix system.
    ChildProcess(const Launch& launch, ProcessLimits limits);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Queues @p bytes for its standard input, and writes as many as it can take now.
    void send(const QByteArray& bytes);
    void closeInput() { m_process.closeWriteChannel(); }
    bool hasUnsentInput() const { return isRunning() && m_process.bytesToWrite() > 0; }

    /// Waits up to @p time for anything to happen, and adds what it has written to output() and errors().
    void exchange(std::chrono::milliseconds time);

    /// The caller removes from these what it has dealt with.
    QByteArray& output() { return m_output; }
    QByteArray& errors() { return m_errors; }

    /// Whether it has ended, and exchange() has taken all its output.
    bool hasEnded() const { return !isRunning() && m_process.bytesAvailable() == 0; }

    /// Gives it a moment to end, and then kills it. @return Its exit status, which is SIGNAL_STATUS + N for signal N.
    int finish();

    /// The limit for which it was ended. Call finish() first. A program that is refused memory ends in its own way.
    Overrun overrun() const;

private:
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    void collectErrors();
    void kill();

    qint64 m_id = 0;
    QByteArray m_output;
    QByteArray m_errors;
    QProcess m_process;
    std::optional<ProcessTreeWatch> m_watch;
    int m_status = 0;
};

}  // namespace gridworld::app
