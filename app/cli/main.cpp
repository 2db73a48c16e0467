#include "cli/command.h"
#include "cli/console.h"
#include "cli/run_watchdog.h"
#include "cli/signals.h"
#include "core/exceptions.h"
#include "core/running_act.h"
#include "maps/imported_map.h"
#include "options/arguments.h"
#include "options/usage.h"
#include "plugins/plugin.h"
#include "process/offscreen_application.h"
#include "process/qt_messages.h"
#include "text/names.h"

#include <gridworld/files.h>
#include <gridworld/standard_registry.h>

#include <QCoreApplication>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

// The entry point of gridworld-cli. It finds the subcommand, parses its options, runs it, and turns any exception into
// a message and an exit status.
namespace gridworld::cli {
namespace {

std::vector<Command> allCommands() {
    return {runCommand(),  typesCommand(), sweepCommand(),  mergeCommand(),     newCommand(),
            markCommand(), matchCommand(), replayCommand(), tournamentCommand()};
}

/// Returns the standard registry, with the types of the user's plug-ins added if @p command wants them.
Registry makeRegistry(const Command& command, const QCommandLineParser& parser) {
    if (!command.wantsPluginsLoaded) {
        return standardRegistry();
    }
    return app::withPlugins(standardRegistry(), app::loadPlugins(parser));
}

/// The text of `gridworld-cli --help`.
QString overview() {
    std::vector<QStringList> rows;
    QString examples;
    for (const Command& command : allCommands()) {
        rows.push_back({command.name, command.purpose});
        examples += command.examples.section(u'\n', 0, 0) + u'\n';
    }
    return "Usage: gridworld-cli COMMAND [options]\nRuns GridWorld without a window.\n\nCommands:\n" +
           formatColumns(rows) + "\nExamples:\n" + examples +
           "\n'gridworld-cli COMMAND --help' lists a command's options, and --version gives the version.\n"
           "Exit status: 0; 1 for a failed run or a bad file; 2 for bad usage; 130 after Ctrl-C.\n";
}

QString helpFor(const Command& command, const QCommandLineParser& parser) {
    // Qt's usage line doesn't include the subcommand, so the first line of its help text is replaced.
    return QStringLiteral("Usage: gridworld-cli %1 %2\n%3\n%4\nExamples:\n%5")
        .arg(command.name, command.synopsis, command.purpose, parser.helpText().section(u'\n', 1), command.examples);
}

Command findCommand(const QStringList& words) {
    QStringList names;
    for (const Command& command : allCommands()) {
        if (command.name == words.value(0)) {
            return command;
        }
        names << command.name;
    }
    if (words.isEmpty()) {
        throw app::UsageError("a command is needed: " + host::listOf(names, u"or") + "; --help has examples");
    }
    throw app::UsageError(host::unknownName(u"command", words.first(), names));
}

/// Whether the command writes a picture, or reads a map that may have text in it.
bool needsFonts(const QCommandLineParser& parser) {
    const QStringList given = parser.optionNames();
    const bool readsDrawing = given.contains(u"map") && app::ImportedMap::isDrawing(parser.value("map"));
    return readsDrawing || given.contains(u"png") || given.contains(u"gif") || given.contains(u"film");
}

/// Runs the subcommand that @p words name. @p words are the arguments after the program's name.
ExitStatus dispatch(QStringList words, std::unique_ptr<QCoreApplication>& application) {
    if (words.value(0) == u"--version") {
        print("gridworld-cli " GRIDWORLD_VERSION "\n");
        return ExitStatus::Success;
    }
    if (QStringList{"--help", "-h", "help"}.contains(words.value(0))) {
        if (words.size() == 1) {
            print(overview());
            return ExitStatus::Success;
        }
        words = QStringList{words[1], "--help"};
    }

    const Command command = findCommand(words);
    app::OptionParser parser;
    command.addOptions(parser);
    if (command.wantsPluginsLoaded) {
        app::addPluginOption(parser);
    }
    parser.add({{"h", "help"}, "Show this help."});
    parser.read(words);
    if (parser.isSet("help")) {
        print(helpFor(command, parser));
        return ExitStatus::Success;
    }
    if (needsFonts(parser)) {
        application.reset();
        application = app::makeOffscreenApplication();
    }
    return command.execute(parser, makeRegistry(command, parser));
}

/// An atexit() handler that turns an actor's call of exit() into a failure. Otherwise an actor that calls exit(0) would
/// make the run look successful although nothing was written.
void failIfAnActorCalledExit() {
    const host::RunningAct act = host::ActRecord::ofThisThread().read();
    if (act.type != nullptr) {
        std::fflush(nullptr);
        endWithFailure(act.describeFailure(act.describeActor() + " called exit()"));
    }
}

ExitStatus dispatchAndReport(int& argc, char** argv) {
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    try {
        return dispatch(QCoreApplication::arguments().mid(1), application);
    } catch (const app::UsageError& error) {
        report(error.getMessage());
        return ExitStatus::BadUsage;
    } catch (const Cancelled&) {
        report("interrupted before anything was written");
        return ExitStatus::Interrupted;
    } catch (...) {
        report(host::describeCurrentException());
        return ExitStatus::Failure;
    }
}

}  // namespace
}  // namespace gridworld::cli

int main(int argc, char* argv[]) {
    gridworld::cli::prepareConsole();
    gridworld::cli::catchSignals();
    std::atexit(gridworld::cli::failIfAnActorCalledExit);
    gridworld::app::hideHarmlessQtWarnings();
    const gridworld::cli::ExitStatus status = gridworld::cli::dispatchAndReport(argc, argv);
    std::fflush(nullptr);
    gridworld::cli::endIfInterrupted();
    return static_cast<int>(status);
}
