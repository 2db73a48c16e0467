// `gridworld-cli replay` tells what happened in a recorded game, and prepares an entry for a debugger.

#include "arena/cli/arena_options.h"
#include "arena/replay_file.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/signals.h"
#include "options/usage.h"
#include "text/names.h"

#include <QDir>

#include <algorithm>

namespace gridworld::cli {
namespace {

void addReplayOptions(app::OptionParser& parser) {
    parser.addPositionalArgument("FILE", "A replay, from match or tournament.");
    parser.add({"debug",
                "Write NAME.input, with all that this entry was sent, and build it for a debugger as NAME.debug.",
                "ENTRY"});
}

/// The seat in which @p entry played, under its own name or that of a folder that it is in.
std::optional<int> findSeatOf(const app::Entry& entry, const app::PerSeat<QString>& names) {
    QStringList candidates = entry.path.split(u'/');
    candidates << entry.name << QStringLiteral("%1 (%2)").arg(entry.name, entry.id);
    std::ranges::reverse(candidates);
    for (const QString& name : std::as_const(candidates)) {
        const auto* const seat = std::ranges::find(names, name);
        if (seat != names.end()) {
            return static_cast<int>(seat - names.begin());
        }
    }
    return std::nullopt;
}

void prepareForDebugger(const app::Replay& replay, const QString& word) {
    const std::vector<app::Entry> entries = app::findEntries({word}, app::FolderHolds::OneEntry, warn);
    const app::Entry& entry = entries.front();
    const app::PerSeat<QString>& names = replay.summary.names;
    const std::optional<int> seat = findSeatOf(entry, names);
    if (!seat) {
        throw app::UsageError(
            QStringLiteral("--debug needs the file of %1 or of %2, who played this game").arg(names[0], names[1]));
    }
    if (!entry.problem.isEmpty()) {
        throw Error(word + ": " + entry.problem);
    }
    // The name comes from a file that anybody may have written.
    const QString name = QString(names.at(*seat)).replace(u'/', u'_');
    const QString input = name + ".input";
    writeWhole(input, replay.inputOf(*seat));
    if (entry.kind != app::Entry::Kind::Cpp) {
        print(QStringLiteral("To play the game again, give the entry %1 as its standard input.\n").arg(input));
        return;
    }

    const app::BuiltEntry built =
        app::BuiltEntry::build(entry, findSandboxOrWarn(entries), interruptFlag(), app::BuiltEntry::Purpose::Debugging);
    QFile program(built.programPath());
    if (!built.isBuilt() || !program.open(QIODevice::ReadOnly)) {
        printToStandardError(built.messages + u'\n');
        throw Error(entry.name + " didn't build");
    }
    const QString path = "./" + name + ".debug";
    writeWhole(path, program.readAll());
    QFile::setPermissions(path, program.permissions());
    // The files may have come from a zip, or have other names in an export.
    const QDir sources("./" + name + ".sources");
    for (const app::SourceFile& file : entry.files) {
        sources.mkpath(".");
        writeWhole(sources.filePath(file.name), file.text);
    }
    print("To play the game again under a debugger, which doesn't confine the entry:\n  " +
          app::joinForShell(
              {"gdb", "-d", sources.path(), "-ex", "start < " + app::joinForShell({input}) + " > /dev/null", path}) +
          u'\n');
}

ExitStatus executeReplay(const QCommandLineParser& parser, const Registry& /*registry*/) {
    if (parser.positionalArguments().size() != 1) {
        throw app::UsageError("replay needs one file: replay FILE");
    }
    const app::Replay replay = app::loadReplay(parser.positionalArguments().first());
    if (parser.isSet("debug")) {
        prepareForDebugger(replay, parser.value("debug"));
    } else {
        print(listPrinted(replay).join(QString()) +
              QStringLiteral("seed: %1\n%2.\n").arg(QString::number(replay.summary.seed), replay.summary.describe()));
    }
    return ExitStatus::Success;
}

}  // namespace

Command replayCommand() {
    return {"replay",
            "FILE [options]",
            "List what the entries printed in a recorded game, or debug one of them.",
            "  gridworld-cli replay game.replay\n"
            "  gridworld-cli replay game.replay --debug mine.cpp\n",
            addReplayOptions,
            executeReplay,
            false};
}

}  // namespace gridworld::cli
