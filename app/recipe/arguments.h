#pragma once

#include <QCommandLineParser>

#include <cstdint>
#include <optional>

// Reading a command's words, whatever its options are.
namespace gridworld::app {

/// Parses @p arguments, the first of which is the program's name.
/// @throws UsageError, in one line with the nearest real option, if one is unknown or lacks its value.
void parseArguments(QCommandLineParser& parser, const QStringList& arguments);

/// The value of the option called @p name, if it was given.
/// @throws UsageError unless it is a whole number from @p least to @p greatest.
std::optional<std::int64_t> readWholeNumber(const QCommandLineParser& parser, const QString& name, std::int64_t least,
                                            std::int64_t greatest);

}  // namespace gridworld::app
