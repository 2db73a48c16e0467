#pragma once

#include <QCommandLineParser>

#include <cstdint>
#include <optional>

// Reading a command's words, whatever its options are.
namespace gridworld::app {

/// A parser that can suggest the option that a mistyped one was meant to be. Qt's doesn't list its options.
class OptionParser : public QCommandLineParser {
public:
    void add(const QCommandLineOption& option);

    /// Parses @p arguments, the first of which is the program's name.
    /// @throws UsageError, in one line with the nearest real option, if one is unknown or lacks its value.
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
