#pragma once

#include <gridworld/registry.h>

#include <QCommandLineParser>

namespace gridworld::cli {

/// Checks the options of addOutputOptions(), and changes no file.
/// @throws app::UsageError if they are wrong, or one output would overwrite another.
void checkOutputOptions(const QCommandLineParser& parser, const Registry& registry);

/// Warns of outputs whose names promise another format, and of columns that a table would lose by being replaced.
void warnOfOutputs(const QCommandLineParser& parser);

}  // namespace gridworld::cli
