// `gridworld-cli new` writes a project, an actor in a project, or an entry for the arena.

#include "cli/command.h"
#include "cli/console.h"
#include "options/arguments.h"
#include "options/usage.h"
#include "plugins/new_actor.h"
#include "plugins/project.h"
#include "plugins/project_template.h"
#include "process/work_folder.h"

#include <QCoreApplication>
#include <QProcess>

namespace gridworld::cli {
namespace {

/// The whole path is given, since the programs aren't on the PATH of someone who started this with `./run cli`.
QString commandToOpen(const QString& folder) {
    return app::joinForShell({QDir(QCoreApplication::applicationDirPath()).filePath("gridworld"), folder});
}

void writeStrategy(const QString& path) {
    if (!path.endsWith(u".cpp")) {
        throw app::UsageError("--strategy writes a C++ file, so its name must end in .cpp");
    }
    const QFileInfo file(path);
    app::writeNewFiles(file.dir(), {{file.fileName(), app::readWholeFile(":/gridworld/strategy.cpp")}});
    const QString program = QCoreApplication::applicationFilePath();
    print("The entry is written. To play it against the first boss:\n  " +
          app::joinForShell({program, "match", path, "squire", "--replay", "game.replay"}) + u'\n');
}

/// @throws Error, with the first errors, if it fails.
void runCMake(const QStringList& arguments, const QString& folder) {
    QProcess cmake;
    cmake.setProcessEnvironment(app::environmentForBuild());
    cmake.setProcessChannelMode(QProcess::MergedChannels);
    cmake.start(QStringLiteral("cmake"), arguments);
    if (!cmake.waitForFinished(-1)) {
        throw Error("CMake can't be started. Is it installed?");
    }
    if (cmake.exitStatus() != QProcess::NormalExit || cmake.exitCode() != 0) {
        printToStandardError(app::summarizeDiagnostics(QString::fromLocal8Bit(cmake.readAll()), folder, true) + u'\n');
        throw Error("the class is written, but the project didn't build");
    }
}

void writeActor(const QCommandLineParser& parser, const Registry& registry) {
    const QString folder = parser.positionalArguments().value(0, QStringLiteral("."));
    const QString name = parser.value("actor");
    const QString base = parser.isSet("from") ? parser.value("from") : QStringLiteral("Bug");
    const QString source = app::addActorTo(QDir(folder), name, base, registry);
    print(QStringLiteral("%1 is written and registered, and its act() is in %2. Building…\n").arg(name, source));
    if (!app::isConfigured(folder)) {
        runCMake(app::prepareToConfigure(folder), folder);
    }
    runCMake(app::argumentsToBuild(folder), folder);
    print("It is built. To see it:\n  " + commandToOpen(folder) + u'\n');
}

void addNewOptions(app::OptionParser& parser) {
    parser.add({"actor", "Add a class to the project in this folder, or in DIR, and build it.", "NAME"});
    parser.add({"from", "The base class of --actor. The default is Bug.", "CLASS"});
    parser.add({"strategy", "Write an entry for the arena, and no project.", "FILE.cpp"});
    parser.addPositionalArgument("DIR", "The project's folder, which is made if need be. No file is overwritten.");
}

ExitStatus executeNew(const QCommandLineParser& parser, const Registry& registry) {
    const QStringList folders = parser.positionalArguments();
    if (parser.isSet("from") && !parser.isSet("actor")) {
        throw app::UsageError("--from names the base class of a new actor, so it needs --actor NAME");
    }
    if (parser.isSet("strategy")) {
        if (!folders.isEmpty() || parser.isSet("actor")) {
            throw app::UsageError("new writes a project, an --actor or a --strategy, so ask for only one of them");
        }
        writeStrategy(parser.value("strategy"));
        return ExitStatus::Success;
    }
    const bool lacksFolder = folders.isEmpty() && !parser.isSet("actor");
    if (lacksFolder || folders.size() > 1 || folders.contains(QString())) {
        throw app::UsageError("new needs one folder, in quotes if its name has spaces: new DIR");
    }
    if (parser.isSet("actor")) {
        writeActor(parser, registry);
        return ExitStatus::Success;
    }
    app::writeProject(QDir(folders.first()));
    print("The project is written, and its README.md says what is where. To build it and see MyBug walk:\n  " +
          commandToOpen(folders.first()) + " --run\n");
    return ExitStatus::Success;
}

}  // namespace

Command newCommand() {
    return {"new",
            "DIR | --actor NAME | --strategy FILE.cpp",
            "Write a project, an actor in it, or an entry for the arena.",
            "  gridworld-cli new my-actors\n"
            "  gridworld-cli new --actor Hopper --from Bug\n"
            "  gridworld-cli new --strategy mine.cpp\n",
            addNewOptions,
            executeNew,
            false};
}

}  // namespace gridworld::cli
