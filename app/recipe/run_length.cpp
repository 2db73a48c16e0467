#include "recipe/run_length.h"

#include "options/arguments.h"
#include "options/usage.h"
#include "text/names.h"
#include "text/numbers.h"

#include <limits>

namespace gridworld::app {

void addRunLengthOptions(OptionParser& parser) {
    parser.add({"steps", "Take N more steps. The default is 0, or 100,000 with --until-won.", "N"});
    parser.add({"until-won", "Stop at victory or when the world finishes, or else after --steps."});
    parser.add({"time-limit", "Fail a run that takes longer, as one with an endless act does.", "SECONDS"});
}

RunLength readRunLength(const QCommandLineParser& parser) {
    const bool untilWon = parser.isSet("until-won");
    const auto steps = readWholeNumber(parser, "steps", 0, std::numeric_limits<std::int64_t>::max());
    const std::int64_t defaultSteps = untilWon ? RunLength::DEFAULT_UNTIL_WON_STEPS : 0;
    RunLength length{steps.value_or(defaultSteps), untilWon};
    if (parser.isSet("time-limit")) {
        const QString text = parser.value("time-limit");
        const auto seconds = host::parseReal(text);
        if (!seconds || *seconds <= 0) {
            throw UsageError("--time-limit must be a number of seconds above 0, not " + host::quoted(text) +
                             host::decimalCommaHint(text));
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
        arguments << "--time-limit" << host::formatReal(length.timeLimit->count());
    }
    return arguments;
}

}  // namespace gridworld::app
