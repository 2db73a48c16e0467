#include "arena/player.h"

#include "core/crash_notice.h"
#include "process/program_run.h"
#include "text/quoting.h"

#include <gridworld/files.h>

#include <QObject>

#include <algorithm>
#include <utility>

namespace gridworld::app {
namespace {

constexpr std::int64_t ENTRY_MEMORY_BYTES = std::int64_t{1024} * 1024 * 1024;
constexpr qsizetype MAX_ANSWER_BYTES = 256 * 1024;
constexpr qsizetype MAX_PRINTED_BYTES = 32 * 1024 * 1024;
constexpr qsizetype MAX_KEPT_BYTES_PER_STEP = 4 * 1024;
constexpr qsizetype MAX_KEPT_BYTES = 2 * 1024 * 1024;

// The clock only catches an entry that waits without using the processor. These are multiples of its CPU time.
constexpr int WAIT_PER_ANSWER = 3;
constexpr int WAIT_PER_GAME = 20;
constexpr std::chrono::seconds MIN_WAIT{10};

}  // namespace

Player::Player(const BuiltEntry& entry, int cpuSeconds)
    : m_cpuSeconds(cpuSeconds),
      m_process(entry.launch, {cpuSeconds, ENTRY_MEMORY_BYTES}),
      m_hasHungFromStart(entry.hangsFromStart) {}

OrderList Player::receiveOrders(const std::function<bool()>& shouldStop) {
    using namespace std::chrono_literals;
    const std::chrono::seconds cpuTime(m_cpuSeconds);
    const Clock::duration waitedBefore = m_waited;
    OrderList orders;
    qsizetype answerBytes = 0;
    bool isComplete = takeLines(orders, answerBytes);
    while (!isComplete || m_process.hasUnsentInput()) {
        if (shouldStop()) {
            throw Cancelled();
        }
        if (m_process.hasEnded()) {
            throw Forfeit{describeEnd()};
        }
        const bool isAnswerLate = m_waited - waitedBefore > std::max(WAIT_PER_ANSWER * cpuTime, MIN_WAIT);
        const bool isGameLate = m_waited > WAIT_PER_GAME * cpuTime;
        if (m_hasHungFromStart || (isAnswerLate && !m_hasAnswered)) {
            m_hasHungFromStart = true;
            throw Forfeit{
                QObject::tr("hung before its first answer. Perhaps it doesn't flush its output after 'done'")};
        }
        if (isAnswerLate || isGameLate) {
            throw Forfeit{QObject::tr("hung, and gave no answer in time")};
        }
        const Clock::time_point began = Clock::now();
        m_process.exchange(50ms);
        // A much longer wait means that the referee itself was held up, as by Ctrl-Z.
        m_waited += std::min<Clock::duration>(Clock::now() - began, 100ms);
        collectPrinted();
        if (!isComplete) {
            isComplete = takeLines(orders, answerBytes);
        }
        if (answerBytes + m_process.output().size() > MAX_ANSWER_BYTES || m_printedBytes > MAX_PRINTED_BYTES) {
            throw Forfeit{QObject::tr("flooded its output")};
        }
    }
    m_hasAnswered = true;
    return orders;
}

bool Player::takeLines(OrderList& orders, qsizetype& answerBytes) {
    QByteArray& output = m_process.output();
    qsizetype start = 0;
    bool isComplete = false;
    for (qsizetype end = output.indexOf('\n'); end >= 0 && !isComplete; end = output.indexOf('\n', start)) {
        const QByteArrayView line = QByteArrayView(output).sliced(start, end - start).trimmed();
        start = end + 1;
        isComplete = line == "done";
        if (isComplete || line.isEmpty()) {
            continue;
        }
        try {
            UnitOrder order = UnitOrder::parse(line);
            const bool isSpeech = order.verb == UnitOrder::Verb::Say;
            if (isSpeech) {
                m_keptBytes += line.size();
            }
            if (!isSpeech || m_keptBytes <= MAX_KEPT_BYTES) {
                orders.push_back(std::move(order));
            }
        } catch (const Error& error) {
            const QString shown = host::quoteText(QString::fromUtf8(line.first(std::min<qsizetype>(line.size(), 60))));
            throw Forfeit{QObject::tr("sent the nonsense %1, where %2").arg(shown, error.getMessage())};
        }
    }
    output.remove(0, start);
    answerBytes += start;
    return isComplete;
}

void Player::collectPrinted() {
    const QByteArray bytes = std::exchange(m_process.errors(), {});
    if (!bytes.isEmpty()) {
        m_printedBytes += bytes.size();
        m_printed += bytes.left(std::max<qsizetype>(MAX_KEPT_BYTES_PER_STEP - m_printed.size(), 0));
        m_lastPrinted = (m_lastPrinted + bytes).right(2000);
    }
}

QString Player::takePrinted() {
    const QByteArray printed = std::exchange(m_printed, {});
    m_keptBytes += printed.size();
    if (m_keptBytes > MAX_KEPT_BYTES) {
        return {};
    }
    return QString::fromUtf8(printed);
}

QString Player::describeEnd() {
    const int status = m_process.finish();
    collectPrinted();
    if (m_lastPrinted.contains("bad_alloc") || m_lastPrinted.contains("MemoryError")) {
        return describeOverrun(Overrun::Memory, {});
    }
    if (m_process.overrun() != Overrun::None) {
        return describeOverrun(m_process.overrun(), {m_cpuSeconds, ENTRY_MEMORY_BYTES});
    }
    if (status > ChildProcess::SIGNAL_STATUS) {
        const int signal = status - ChildProcess::SIGNAL_STATUS;
        const QString sentences = QObject::tr("crashed with signal %1. ").arg(signal) + host::usualCauseOfCrash(signal);
        return sentences.trimmed().chopped(1);  // This drops the last full stop.
    }
    if (status != 0) {
        return QObject::tr("crashed with exit status %1").arg(status);
    }
    return QObject::tr("ended before the game did");
}

}  // namespace gridworld::app
