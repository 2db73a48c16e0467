#include "recipe/run_length.h"

#include "recipe/arguments.h"
#include "recipe/usage.h"
#include "support/names.h"
#include "support/numbers.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridworld::app {

bool RunTimer::isPastLimit() {
    constexpr Seconds MAX_COUNTED_GAP{0.5};
    const auto now = std::chrono::steady_clock::now();
    m_counted += std::min<Seconds>(now - std::exchange(m_lastCheck, now), MAX_COUNTED_GAP);
    return m_limit && m_counted > *m_limit;
}

QString RunTimer::describeOverrun(const detail::RunningAct& act) const {
    return QStringLiteral("%1 was still running at the time limit of %2 s")
        .arg(act.describeActor(), detail::formatReal(m_limit->count()));
}

void addRunLengthOptions(OptionParser& parser) {
    parser.add({"steps", "Take N more steps. The default is 0, or 100,000 with --until-won.", "N"});
    parser.add({"until-won", "Stop at victory or when the world finishes, or else after --steps."});
    parser.add({"time-limit", "Fail a run that takes longer, as one with an endless act does.", "SECONDS"});
}

RunLength readRunLength(const QCommandLineParser& parser) {
    const bool untilWon = parser.isSet("until-won");
    const auto steps = readWholeNumber(parser, "steps", 0, std::numeric_limits<std::int64_t>::max());
    RunLength length{steps.value_or(untilWon ? RunLength::DEFAULT_UNTIL_WON_STEPS : 0), untilWon};
    if (parser.isSet("time-limit")) {
        const QString text = parser.value("time-limit");
        const auto seconds = detail::parseReal(text);
        if (!seconds || *seconds <= 0) {
            throw UsageError("--time-limit must be a number of seconds above 0, not " + detail::quoted(text) +
                             detail::decimalCommaHint(text));
        }
        length.timeLimit = Seconds(*seconds);
    }
    return length;
}

QStringList toArguments(const RunLength& length) {
    QStringList arguments{"--steps", QString::number(length.steps)};
    if (length.untilWon) {
        arguments << "--until-won";
    }
    if (length.timeLimit) {
        arguments << "--time-limit" << detail::formatReal(length.timeLimit->count());
    }
    return arguments;
}

}  // namespace gridworld::app
