#include "recipe/arguments.h"

#include "recipe/usage.h"
#include "support/names.h"
#include "support/numbers.h"

namespace gridworld::app {

using detail::quoted;

void OptionParser::add(const QCommandLineOption& option) {
    addOption(option);
    m_longNames << "--" + option.names().last();
}

void OptionParser::read(const QStringList& arguments) {
    // Otherwise Qt would read -steps as five unknown one-letter options.
    setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (parse(arguments)) {
        return;
    }
    if (const QStringList unknown = unknownOptionNames(); !unknown.isEmpty()) {
        throw UsageError(detail::unknownName(u"option", QString("--" + unknown.first()), m_longNames));
    }
    QString cause = errorText().simplified().chopped(1);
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
