#include "recipe/arguments.h"

#include "recipe/usage.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QRegularExpression>

namespace gridworld::app {
namespace {

using detail::quoted;

/// QCommandLineParser lists its options nowhere but in its help.
QStringList knownOptions(const QCommandLineParser& parser) {
    const QRegularExpression option(R"(^  (?:-., )*(--[\w-]+))", QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : option.globalMatch(parser.helpText())) {
        names << match.captured(1);
    }
    return names;
}

}  // namespace

void parseArguments(QCommandLineParser& parser, const QStringList& arguments) {
    // Otherwise -steps would be five unknown options.
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (parser.parse(arguments)) {
        return;
    }
    if (const QStringList unknown = parser.unknownOptionNames(); !unknown.isEmpty()) {
        throw UsageError(detail::unknownName(u"option", QString("--" + unknown.first()), knownOptions(parser)));
    }
    QString cause = parser.errorText().simplified().chopped(1);
    cause.front() = cause.front().toLower();
    throw UsageError(cause + "; --help says what each option takes");
}

std::optional<std::int64_t> readWholeNumber(const QCommandLineParser& parser, const QString& name, std::int64_t least,
                                            std::int64_t greatest) {
    if (!parser.isSet(name)) {
        return std::nullopt;
    }
    const auto number = detail::parseInteger(parser.value(name));
    if (!number || *number < least || *number > greatest) {
        throw UsageError(
            QStringLiteral("--%1 must be a whole number from %2 to %3, not %4")
                .arg(name, detail::formatCount(least), detail::formatCount(greatest), quoted(parser.value(name))));
    }
    return number;
}

}  // namespace gridworld::app
