#include "process/time_limit.h"

#include "text/numbers.h"

#include <algorithm>

namespace gridworld::app {

void TimeLimit::restart() {
    *this = TimeLimit(m_limit);
}

bool TimeLimit::isPast() {
    constexpr Seconds MAX_COUNTED_GAP{0.5};
    const auto now = std::chrono::steady_clock::now();
    m_counted += std::min<Seconds>(now - m_lastCheck, MAX_COUNTED_GAP);
    m_lastCheck = now;
    return m_limit && m_counted > *m_limit;
}

QString TimeLimit::describeOverrun(const host::RunningAct& act) const {
    return QStringLiteral("%1 was still running at the time limit of %2 s")
        .arg(act.describeActor(), host::formatReal(m_limit->count()));
}

}  // namespace gridworld::app
