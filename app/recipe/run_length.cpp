#include "recipe/run_length.h"

#include "recipe/arguments.h"

#include <limits>

namespace gridworld::app {

void addRunLengthOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"steps", "Take N more steps. The default is 0, or 100,000 with --until-won.", "N"},
        {"until-won", "Stop at victory, or undecided after --steps."},
    });
}

RunLength readRunLength(const QCommandLineParser& parser) {
    const bool untilWon = parser.isSet("until-won");
    const auto steps = readWholeNumber(parser, "steps", 0, std::numeric_limits<std::int64_t>::max());
    return {steps.value_or(untilWon ? RunLength::DEFAULT_PATIENCE : 0), untilWon};
}

QStringList toArguments(const RunLength& length) {
    QStringList arguments{"--steps", QString::number(length.steps)};
    if (length.untilWon) {
        arguments << "--until-won";
    }
    return arguments;
}

}  // namespace gridworld::app
