#pragma once

#include <QCommandLineParser>
#include <QStringList>

#include <cstdint>
#include <optional>

// General helpers for parsing and writing command lines. They know nothing about any particular option.
namespace gridworld::app {

/// A QCommandLineParser that suggests the right option when one is mistyped. It keeps its own list of the options'
/// names, because Qt's parser doesn't provide one.
class OptionParser : public QCommandLineParser {
public:
    void add(const QCommandLineOption& option);

    /// Parses @p arguments, the first of which is the program's name.
    /// @throws UsageError if an option is unknown or lacks its value. The message is one line, and names the closest
    /// valid option.
    void read(const QStringList& arguments);

private:
    using QCommandLineParser::addOption;
    using QCommandLineParser::addOptions;

    QStringList m_longNames;
};

/// The value of the option called @p name, if it was given.
/// @throws UsageError unless it is a whole number from @p minimum to @p maximum.
std::optional<std::int64_t> readWholeNumber(const QCommandLineParser& parser, const QString& name, std::int64_t minimum,
                                            std::int64_t maximum);

/// The position of what the user typed, @p name, among @p names. Letter case doesn't matter.
/// @throws UsageError, which calls it an unknown @p noun, if it is none of them.
qsizetype indexOfName(QStringView noun, QStringView name, const QStringList& names);

/// Joins @p words into a command line, quoted so that this system's shell splits it into exactly the same words.
QString joinForShell(const QStringList& words);

}  // namespace gridworld::app
