// `gridworld-cli match` plays one game between two entries.

#include "arena/cli/arena_options.h"
#include "arena/replay_file.h"
#include "arena/tournament.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/progress_line.h"
#include "cli/signals.h"
#include "course/file_names.h"
#include "options/usage.h"
#include "process/ordered_jobs.h"
#include "recipe/world_recipe.h"
#include "text/names.h"

#include <QFileInfo>
#include <QThread>

namespace gridworld::cli {
namespace {

constexpr qsizetype MAX_SHOWN_PRINTED_LINES = 20;

void addMatchOptions(app::OptionParser& parser) {
    parser.addPositionalArgument(
        "ENTRY", "A boss (squire, baron, duke or king), a source file, an executable, or a student's folder.");
    addArenaOptions(parser, "Chooses the map and the luck. Without it, one is picked.");
    parser.add({"replay", "Record the game, to watch in the window.", "FILE"});
    parser.add({"games", "Play this many games, each on a map of its own, and count the wins.", "N"});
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
    if (app::fileTypeOf(path) != app::FileType::Other) {
        throw app::UsageError("--replay writes a replay, but " + host::quoted(path) +
                              " is the name of an entry; end it in .replay");
    }
    return openDestination(path);
}

/// Plays @p count games from alternate seats, and says how the first of @p entries did.
QString playSeries(std::vector<app::BuiltEntry> entries, std::int64_t count, std::uint64_t seed,
                   const app::MatchRules& rules) {
    const int jobs = QThread::idealThreadCount();
    app::findHangingEntries(entries, seed, rules, jobs, interruptFlag());
    const app::Schedule schedule(entries.size(), count, seed, app::Schedule::Form::Growing);
    const auto play = [&](std::int64_t index, const std::function<bool()>& shouldStop) {
        const app::Schedule::Game game = schedule.gameAt(index + 1);
        return app::playMatch(entries[game.seats[0]], entries[game.seats[1]], game.seed, rules, shouldStop).summary;
    };
    app::PlayedGames games;
    QString firstForfeit;
    ProgressLine progress;
    app::runInOrder<app::GameSummary>(
        {0, count, jobs}, interruptFlag(), [&] { return play; },
        [&](const app::GameSummary& game) {
            games.emplace(games.size() + 1, game);
            if (firstForfeit.isEmpty() && game.verdict.ending == app::Verdict::Ending::Forfeit) {
                firstForfeit = QStringLiteral("The first forfeit was %1 against %2, with seed %3: %4.\n")
                                   .arg(game.names[0], game.names[1], QString::number(game.seed), game.verdict.reason);
            }
            progress.showCount(std::ssize(games), count, u"games");
        });
    progress.clear();
    if (std::ssize(games) < count) {
        throw Cancelled();
    }

    const std::vector<app::Ranking> rankings = app::rankEntries(games);
    const app::Ranking& first = *std::ranges::find(rankings, entries[0].name, &app::Ranking::entry);
    const auto [share, low, high] = first.share();
    return QStringLiteral("seed: %1\n%2 won %3 of %4 against %5, and drew %6: %7% (95% interval %8% to %9%).\n")
               .arg(QString::number(seed), first.entry, QString::number(first.wins), countOf(count, "game"),
                    entries[1].name, QString::number(first.draws), QString::number(qRound(100 * share)),
                    QString::number(qRound(100 * low)), QString::number(qRound(100 * high))) +
           firstForfeit;
}

ExitStatus executeMatch(const QCommandLineParser& parser, const Registry& /*registry*/) {
    const app::MatchRules rules = readMatchRules(parser);
    const std::uint64_t seed = readArenaSeed(parser).value_or(app::freshSeed());
    const QStringList words = parser.positionalArguments();
    const app::FolderHolds folders = words.size() == 1 ? app::FolderHolds::Class : app::FolderHolds::OneEntry;
    const std::vector<app::Entry> entries = app::findEntries(words, folders, warn);
    if (entries.size() != 2) {
        throw app::UsageError(QStringLiteral("match needs two entries, not %1: match ENTRY ENTRY").arg(entries.size()));
    }
    const std::optional<std::int64_t> games = app::readWholeNumber(parser, "games", 1, app::Tournament::MAX_GAMES);
    if (games && parser.isSet("replay")) {
        throw app::UsageError("--replay records one game, so it can't go with --games; a tournament records them all");
    }
    std::optional<host::OutputFile> file = openReplayOutput(parser, entries);

    const std::vector<app::BuiltEntry> built =
        app::buildEntries(entries, findSandboxOrWarn(entries), 2, interruptFlag());
    for (const app::BuiltEntry& entry : built) {
        if (!entry.messages.isEmpty()) {
            printToStandardError(entry.messages + u'\n');
        }
        if (!entry.isBuilt()) {
            throw Error(entry.name + " didn't build");
        }
    }
    if (games) {
        print(playSeries(built, *games, seed, rules));
        return ExitStatus::Success;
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
            "  gridworld-cli match mine.cpp baron --games 100\n"
            "  gridworld-cli match duke king --seed 7\n",
            addMatchOptions,
            executeMatch,
            false};
}

}  // namespace gridworld::cli
