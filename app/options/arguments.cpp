#include "options/arguments.h"

#include "options/usage.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QRegularExpression>

namespace gridworld::app {

using host::quoted;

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
        throw UsageError(host::unknownName(u"option", QString("--" + unknown.first()), m_longNames));
    }
    // Qt's message ends in a full stop, which is cut off because our sentence goes on.
    QString cause = errorText().simplified().chopped(1);
    cause.front() = cause.front().toLower();
    throw UsageError(cause + "; --help says what each option takes");
}

std::optional<std::int64_t> readWholeNumber(const QCommandLineParser& parser, const QString& name, std::int64_t minimum,
                                            std::int64_t maximum) {
    if (!parser.isSet(name)) {
        return std::nullopt;
    }
    const auto number = host::parseInteger(parser.value(name));
    if (!number || *number < minimum || *number > maximum) {
        throw UsageError(
            QStringLiteral("--%1 must be a whole number from %2 to %3, not %4")
                .arg(name, host::formatCount(minimum), host::formatCount(maximum), quoted(parser.value(name))));
    }
    return number;
}

namespace {

QString quoteForShell(QString word) {
    static const QRegularExpression plain(R"(\A[\w./-][\w@+=:,./-]*\z)");
    if (plain.match(word).hasMatch()) {
        return word;
    }
#ifdef Q_OS_WIN
    return u'"' + word.replace(u'"', "\"\"") + u'"';
#else
    return u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
#endif
}

}  // namespace

qsizetype indexOfName(QStringView noun, QStringView name, const QStringList& names) {
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (host::sameName(names[index], name)) {
            return index;
        }
    }
    throw UsageError(host::unknownName(noun, name, names));
}

QString joinForShell(const QStringList& words) {
    QStringList quotedWords;
    for (const QString& word : words) {
        quotedWords << quoteForShell(word);
    }
    return quotedWords.join(u' ');
}

}  // namespace gridworld::app
