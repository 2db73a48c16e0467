#pragma once

#include "recipe/arguments.h"

#include <gridworld/registry.h>

namespace gridworld::cli {

enum class ExitStatus {
    Success = 0,
    Failure = 1,  ///< A failed run or a bad file.
    BadUsage = 2,
    Interrupted = 130,  ///< What a shell gives for Ctrl-C.
};

/// What the first word after `gridworld-cli` stands for.
struct Command {
    QString name;
    QString synopsis;  ///< What may follow the name.
    QString purpose;   ///< One sentence.
    QString examples;
    void (*addOptions)(app::OptionParser& parser);
    /// Throws app::UsageError for bad usage, and anything else for a failure.
    ExitStatus (*execute)(const QCommandLineParser& parser, const Registry& registry);
    /// Whether `--plugin` is added for it, and the registry that it is given holds what the plug-ins add.
    bool isGivenPlugins = true;
};

Command runCommand();
Command typesCommand();
Command sweepCommand();
Command mergeCommand();
Command newCommand();

}  // namespace gridworld::cli
