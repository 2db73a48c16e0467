// `gridworld-cli match` plays one game between two entries.

#include "arena/cli/arena_options.h"
#include "arena/replay_file.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/signals.h"
#include "options/usage.h"
#include "recipe/world_recipe.h"
#include "text/names.h"

#include <QFileInfo>

namespace gridworld::cli {
namespace {

constexpr qsizetype MAX_SHOWN_PRINTED_LINES = 20;

void addMatchOptions(app::OptionParser& parser) {
    parser.addPositionalArgument("ENTRY",
                                 "A boss (squire, baron, duke or king), a .cpp or .py file, or an executable.");
    addArenaOptions(parser, "Chooses the map and the luck. Without it, one is picked.");
    parser.add({"replay", "Record the game, to watch in the window.", "FILE"});
}

std::optional<host::OutputFile> openReplayOutput(const QCommandLineParser& parser,
                                                 const std::vector<app::Entry>& entries) {
    if (!parser.isSet("replay")) {
        return std::nullopt;
    }
    const QString path = readOutputPath(parser, "replay");
    for (const app::Entry& entry : entries) {
        if (isSameFile(path, entry.path)) {
            throw app::UsageError("--replay would overwrite the entry " + host::quoted(path) +
                                  "; give it another file");
        }
    }
    if (path.endsWith(u".cpp") || path.endsWith(u".py")) {
        throw app::UsageError("--replay writes a replay, but " + host::quoted(path) +
                              " is the name of an entry; end it in .replay");
    }
    return openDestination(path);
}

ExitStatus executeMatch(const QCommandLineParser& parser, const Registry& /*registry*/) {
    const app::MatchRules rules = readMatchRules(parser);
    const std::uint64_t seed = readArenaSeed(parser).value_or(app::freshSeed());
    const std::vector<app::Entry> entries = readEntries(parser.positionalArguments());
    if (entries.size() != 2) {
        throw app::UsageError(QStringLiteral("match needs two entries, not %1: match ENTRY ENTRY").arg(entries.size()));
    }
    std::optional<host::OutputFile> file = openReplayOutput(parser, entries);

    const std::vector<app::BuiltEntry> built = app::buildEntries(entries, 2, interruptFlag());
    for (const app::BuiltEntry& entry : built) {
        if (!entry.messages.isEmpty()) {
            printToStandardError(entry.messages + u'\n');
        }
        if (!entry.isBuilt()) {
            throw Error(entry.name + " didn't build");
        }
    }
    const app::Replay replay = app::playMatch(built[0], built[1], seed, rules, [] { return interruptFlag().load(); });
    if (file) {
        app::writeReplay(replay, file->device());
        file->commit();
    }

    const QStringList printed = listPrinted(replay);
    if (printed.size() > MAX_SHOWN_PRINTED_LINES) {
        report("these are the last lines that were printed; --replay keeps the rest, for 'gridworld-cli replay FILE'");
    }
    printToStandardError(printed.last(std::min(printed.size(), MAX_SHOWN_PRINTED_LINES)).join(QString()));
    const QString result = QStringLiteral("seed: %1\n%2.\n").arg(QString::number(seed), replay.summary.describe());
    if (parser.value("replay") == STANDARD_OUTPUT) {
        printToStandardError(result);
    } else {
        print(result);
    }
    if (replay.summary.verdict.ending == app::Verdict::Ending::Forfeit) {
        report(
            "to find out why, record the game with --replay FILE, and run 'gridworld-cli replay FILE --debug ENTRY'");
    }
    return ExitStatus::Success;
}

}  // namespace

Command matchCommand() {
    return {"match",
            "ENTRY ENTRY [options]",
            "Play one game in the arena, and say who won and why.",
            "  gridworld-cli match mine.cpp baron --replay game.replay\n"
            "  gridworld-cli match duke king --seed 7\n",
            addMatchOptions,
            executeMatch,
            false};
}

}  // namespace gridworld::cli
