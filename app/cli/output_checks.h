#pragma once

#include <gridworld/registry.h>

#include <QCommandLineParser>

// Checks that `run` makes before it writes anything, so that a mistake in its options doesn't destroy a file.
namespace gridworld::cli {

/// Checks the options of addOutputOptions(), and changes no file.
/// @throws app::UsageError if they are wrong, or an output would overwrite another or lose part of the input.
void checkOutputOptions(const QCommandLineParser& parser, const Registry& registry);

/// Warns if an output's name suggests a different format.
void warnOfOutputs(const QCommandLineParser& parser);

}  // namespace gridworld::cli
