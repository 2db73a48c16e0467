#pragma once

#include <QCommandLineParser>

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
/// @throws UsageError unless it is a whole number from @p least to @p greatest.
std::optional<std::int64_t> readWholeNumber(const QCommandLineParser& parser, const QString& name, std::int64_t least,
                                            std::int64_t greatest);

}  // namespace gridworld::app
