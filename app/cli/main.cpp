#include "cli/command.h"
#include "cli/console.h"
#include "cli/run_watchdog.h"
#include "cli/signals.h"
#include "host/running_act.h"
#include "plugins/plugin_options.h"
#include "recipe/arguments.h"
#include "recipe/qt_messages.h"
#include "recipe/usage.h"
#include "support/exceptions.h"
#include "support/names.h"

#include <gridworld/files.h>
#include <gridworld/standard_registry.h>

#include <QCoreApplication>
#include <QGuiApplication>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

namespace gridworld::cli {
namespace {

std::vector<Command> allCommands() {
    return {runCommand(), typesCommand(), sweepCommand(), mergeCommand(), newCommand()};
}

/// Everything that @p command can ask for by name.
Registry makeRegistry(const Command& command, const QCommandLineParser& parser) {
    return command.isGivenPlugins ? app::withPlugins(standardRegistry(), app::loadPlugins(parser)) : standardRegistry();
}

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
    // The parser's own first line doesn't know of commands.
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
        throw app::UsageError("a command is needed: " + detail::listOf(names, u"or") + "; --help has examples");
    }
    throw app::UsageError(detail::unknownName(u"command", words.first(), names));
}

/// Text in a sprite needs fonts, which Qt has only in a QGuiApplication. That is slower to start, so only pictures get
/// one.
std::unique_ptr<QCoreApplication> makePaintingApplication() {
    // Qt mustn't see the command's words, since it takes some, such as --plugin, for its own.
    static std::string name = "gridworld-cli";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;

    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

/// @p words are the arguments after the program's name.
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
    if (command.isGivenPlugins) {
        app::addPluginOption(parser);
    }
    parser.add({{"h", "help"}, "Show this help."});
    parser.read(words);
    if (parser.isSet("help")) {
        print(helpFor(command, parser));
        return ExitStatus::Success;
    }
    if (parser.optionNames().contains(u"png") || parser.optionNames().contains(u"gif")) {
        application.reset();
        application = makePaintingApplication();
    }
    return command.execute(parser, makeRegistry(command, parser));
}

/// Runs at the program's exit. An actor that calls exit(0) would otherwise make a run look like a success, with nothing
/// written.
void failIfAnActorCalledExit() {
    if (const detail::RunningAct act = detail::ActRecord::ofThisThread().read(); act.type != nullptr) {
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
        report(detail::describeCurrentException());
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
