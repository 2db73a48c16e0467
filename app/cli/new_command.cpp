#include "cli/command.h"
#include "cli/console.h"
#include "files/output_file.h"
#include "options/arguments.h"
#include "options/usage.h"
#include "plugins/project.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QScopeGuard>

// `gridworld-cli new` copies the built-in project template (resources/template) into a folder, or writes an entry for
// the arena.
namespace gridworld::cli {
namespace {

constexpr QLatin1String TEMPLATE(":/gridworld/template");

/// Escapes @p text so that it can stand between double quotes in a CMake file.
QString escapeForCMake(QString text) {
    for (const QChar special : QStringView(u"\\\"$;")) {
        text.replace(special, QString(u'\\') + special);
    }
    return text;
}

QStringList templateFiles() {
    QStringList names;
    for (QDirIterator files(TEMPLATE, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        names << QDir(TEMPLATE).relativeFilePath(files.next());
    }
    names.sort();
    return names;
}

/// Reads the template's file called @p name, and fills in the path of GridWorld's CMake package.
QByteArray contentsOf(const QString& name) {
    QFile file(QDir(TEMPLATE).filePath(name));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error("this program was built without its template's " + name);
    }
    return file.readAll().replace("@GRIDWORLD_PACKAGE@", escapeForCMake(app::packageFolder()).toUtf8());
}

/// Writes the template's files into @p folder. If one fails, the files already written are removed.
void writeProject(const QDir& folder) {
    const QStringList names = templateFiles();
    for (const QString& name : names) {
        if (const QFileInfo file(folder.filePath(name)); file.exists() || file.isSymLink()) {
            throw Error(file.filePath() + " already exists, so nothing was written; choose another folder");
        }
    }
    QStringList written;
    auto undo = qScopeGuard([&] {
        for (const QString& path : std::as_const(written)) {
            QFile::remove(path);
        }
    });
    for (const QString& name : names) {
        QFile file(folder.filePath(name));
        const QString parent = QFileInfo(file).path();
        if (!QDir().mkpath(parent)) {
            throw Error("can't make the folder " + parent);
        }
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
            host::throwWriteError(file);
        }
        written << file.fileName();
        host::writeAll(file, contentsOf(name));
    }
    undo.dismiss();
}

void writeStrategy(const QString& path) {
    if (!path.endsWith(u".cpp")) {
        throw app::UsageError("--strategy writes a C++ file, so its name must end in .cpp");
    }
    QFile file(path);
    if (file.exists()) {
        throw Error(path + " already exists, so nothing was written; choose another name");
    }
    QFile source(QStringLiteral(":/gridworld/strategy.cpp"));
    if (!source.open(QIODevice::ReadOnly) ||
        !file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        host::throwWriteError(file);
    }
    host::writeAll(file, source.readAll());
    // The whole path is given, since the program isn't on the PATH of someone who started it with `./run cli`.
    const QString program = QCoreApplication::applicationFilePath();
    print("The entry is written. To play it against the first boss:\n  " +
          app::joinForShell({program, "match", path, "squire", "--replay", "game.replay"}) + u'\n');
}

void addNewOptions(app::OptionParser& parser) {
    parser.add({"strategy", "Write an entry for the arena, and no project.", "FILE.cpp"});
    parser.addPositionalArgument("DIR", "The project's folder, which is made if need be. No file is overwritten.");
}

ExitStatus executeNew(const QCommandLineParser& parser, const Registry& /*registry*/) {
    if (parser.isSet("strategy")) {
        if (!parser.positionalArguments().isEmpty()) {
            throw app::UsageError("new writes a project or a --strategy, so leave one of them out");
        }
        writeStrategy(parser.value("strategy"));
        return ExitStatus::Success;
    }
    if (parser.positionalArguments().size() != 1 || parser.positionalArguments().first().isEmpty()) {
        throw app::UsageError("new needs one folder, in quotes if its name has spaces: new DIR");
    }
    const QString folder = parser.positionalArguments().first();
    writeProject(QDir(folder));
    const QString window = QDir(QCoreApplication::applicationDirPath()).filePath("gridworld");
    print(QStringLiteral("The project is written, and its README.md says what is where. To see MyBug walk:\n"
                         "  cd %1\n"
                         "  cmake -B build\n"
                         "  cmake --build build\n"
                         "  %2 --plugin build/my_plugin%3 --populate MyBug=1/100 --run\n")
              .arg(app::joinForShell({folder}), app::joinForShell({window}), GRIDWORLD_PLUGIN_SUFFIX));
    return ExitStatus::Success;
}

}  // namespace

Command newCommand() {
    return {"new",
            "DIR | --strategy FILE.cpp",
            "Write a project for actors of your own, or an entry for the arena.",
            "  gridworld-cli new my-actors\n"
            "  gridworld-cli new --strategy mine.cpp\n",
            addNewOptions,
            executeNew,
            false};
}

}  // namespace gridworld::cli
