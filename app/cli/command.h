#pragma once

#include "options/arguments.h"

#include <gridworld/registry.h>

namespace gridworld::cli {

enum class ExitStatus {
    Success = 0,
    Failure = 1,  ///< A failed run or a bad file.
    BadUsage = 2,
    Interrupted = 130,  ///< The status that a shell reports for a program that Ctrl-C ended.
};

/// A subcommand of `gridworld-cli`, such as `run` or `sweep`. Each one is defined in its own NAME_command.cpp.
struct Command {
    QString name;
    QString synopsis;  ///< The arguments, as the usage line shows them after the name.
    QString purpose;   ///< One sentence for the help.
    QString examples;  ///< Example commands for the help, one on each line.
    void (*addOptions)(app::OptionParser& parser);
    /// Carries out the command. It throws app::UsageError for bad usage, and any other exception for a failure.
    ExitStatus (*execute)(const QCommandLineParser& parser, const Registry& registry);
    /// If true, the command gets a `--plugin` option, and the plug-ins' types are in the registry passed to execute().
    bool wantsPluginsLoaded = true;
};

Command runCommand();
Command typesCommand();
Command sweepCommand();
Command mergeCommand();
Command newCommand();
Command markCommand();
Command matchCommand();
Command replayCommand();
Command tournamentCommand();

}  // namespace gridworld::cli
