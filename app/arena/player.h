#pragma once

#include "arena/built_entry.h"
#include "arena/referee.h"
#include "process/child_process.h"

#include <chrono>
#include <functional>

namespace gridworld::app {

/// Thrown when an entry forfeits a game. The cause, such as "crashed", is worded to follow the entry's name.
struct Forfeit {
    QString cause;
};

/// One entry's process in one game. It holds the entry to the protocol and to its limits.
class Player {
public:
    static constexpr int DEFAULT_CPU_SECONDS = 5;

    Player(const BuiltEntry& entry, int cpuSeconds);

    /// Whether it has forfeited by waiting, without ever having given an answer.
    bool hasHungFromStart() const { return m_hasHungFromStart; }

    void send(const QByteArray& lines) { m_process.send(lines); }

    /// Waits for the answer to what has been sent.
    /// @throws Forfeit, or Cancelled if @p shouldStop returns true.
    OrderList receiveOrders(const std::function<bool()>& shouldStop);

    /// What the entry has printed since the last call. Only the start of a long text is kept.
    QString takePrinted();

private:
    using Clock = std::chrono::steady_clock;

    /// Moves the complete lines of the output to @p orders. @return Whether the answer has ended.
    bool takeLines(OrderList& orders, qsizetype& answerBytes);
    void collectPrinted();
    QString describeEnd();

    int m_cpuSeconds;
    ChildProcess m_process;
    Clock::duration m_waited{};
    bool m_hasAnswered = false;
    bool m_hasHungFromStart;
    QByteArray m_printed;
    QByteArray m_lastPrinted;  ///< The end of all that it has printed, which may say why it crashed.
    qsizetype m_printedBytes = 0;
    qsizetype m_keptBytes = 0;  ///< Counts what it has printed and said, to limit the size of the replay.
};

}  // namespace gridworld::app
