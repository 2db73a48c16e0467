#pragma once

#include <gridworld/registry.h>

#include <QCommandLineParser>

// Checks that `run` makes before it writes anything, so that a mistake in its options doesn't destroy a file.
namespace gridworld::cli {

/// Checks the options of addOutputOptions(), and changes no file.
/// @throws app::UsageError if they are wrong, or one output would overwrite another.
void checkOutputOptions(const QCommandLineParser& parser, const Registry& registry);

/// Warns if an output's name suggests a different format, or if replacing the input table would lose columns.
void warnOfOutputs(const QCommandLineParser& parser, const Registry& registry);

}  // namespace gridworld::cli
