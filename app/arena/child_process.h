#pragma once

#include <QByteArray>
#include <QStringList>

#include <chrono>
#include <cstdint>

namespace gridworld::app {

/// A program that runs under limits, in a process group of its own, and is killed with that group when this object is
/// destroyed. QProcess isn't used, because it would double the cost of a game's thousands of exchanges.
///
/// It must be destroyed on the thread that made it. It needs a Unix system.
class ChildProcess {
public:
    static constexpr int SIGNAL_STATUS = 128;

    struct Limits {
        int cpuSeconds = 0;
        std::int64_t memoryBytes = 0;
    };

    /// @throws Error if the system can't start a process. If the program is missing, the process says so and ends.
    ChildProcess(const QStringList& command, const QString& folder, Limits limits);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Queues @p bytes for its standard input, and writes as many as it can take now.
    void send(const QByteArray& bytes);
    bool hasUnsentInput() const { return !m_input.isEmpty(); }

    /// Waits up to @p time for anything to happen, and adds what it has written to output() and errors().
    void exchange(std::chrono::milliseconds time);

    /// The caller removes from these what it has dealt with.
    QByteArray& output() { return m_output; }
    QByteArray& errors() { return m_errors; }

    /// Whether it has closed its standard output, as it does when it ends.
    bool isOutputClosed() const { return m_outputPipe < 0; }

    /// Gives it a moment to end, and then kills it. @return Its exit status, which is SIGNAL_STATUS + N for signal N.
    int finish();

private:
    void writeInput();
    int reap();

    int m_id = -1;
    int m_inputPipe = -1;
    int m_outputPipe = -1;
    int m_errorPipe = -1;
    QByteArray m_input;
    QByteArray m_output;
    QByteArray m_errors;
};

}  // namespace gridworld::app
