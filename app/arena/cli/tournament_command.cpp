// `gridworld-cli tournament` builds entries, plays a round robin and prints the ranking.

#include "arena/cli/arena_options.h"
#include "arena/tournament.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/destination.h"
#include "cli/progress_line.h"
#include "cli/signals.h"
#include "course/cli/confinement_option.h"
#include "experiment/runner.h"
#include "options/usage.h"
#include "text/numbers.h"

#include <algorithm>

namespace gridworld::cli {
namespace {

constexpr std::int64_t DEFAULT_GAMES_PER_PAIR = 4;

void addTournamentOptions(app::OptionParser& parser) {
    parser.addPositionalArgument("ENTRY...", "Bosses, source files, executables, or folders or zips of them.");
    parser.add({"out", "The folder for the results. If it has some of the games, only the rest are played.", "FOLDER"});
    parser.add({"games", "The games for each pair. The default is 4.", "N"});
    addArenaOptions(parser, "The seed of the first map. The default is 1.");
    parser.add({"jobs", "The games to play side by side. The default, and the most, is one for each core.", "N"});
    parser.add({"shard", "Play only part I of N.", "I/N"});
    addUnconfinedOption(parser);
}

std::int64_t readGamesPerPair(const QCommandLineParser& parser) {
    const std::int64_t games =
        app::readWholeNumber(parser, "games", 1, app::Tournament::MAX_GAMES).value_or(DEFAULT_GAMES_PER_PAIR);
    if (games % 2 == 1) {
        warn(QStringLiteral("the two of a pair take the first seat equally often, so each pair plays %1 games")
                 .arg(games + 1));
    }
    return games + (games % 2);
}

/// With more games than cores, entries would wait for a core until they were taken to have hung.
int readJobs(const QCommandLineParser& parser) {
    const int cores = app::Workload().jobs;
    const std::int64_t jobs = app::readWholeNumber(parser, "jobs", 1, app::Workload::MAX_JOBS).value_or(cores);
    return static_cast<int>(std::min<std::int64_t>(jobs, cores));
}

void reportUnbuilt(const std::vector<app::BuiltEntry>& entries) {
    for (const app::BuiltEntry& entry : entries) {
        if (!entry.isBuilt()) {
            print(QStringLiteral("%1 didn't build, and is left out:\n%2\n\n").arg(entry.name, entry.messages));
        }
    }
}

app::PlayedGames readEarlierGames(const app::ResultsFolder& folder) {
    return folder.readGames([](const QString& problem) { warn(problem + "; that game counts as not played"); });
}

/// @throws Error, with what has changed, unless all the @p games in the folder at @p path belong to @p tournament.
void checkGamesBelong(const app::PlayedGames& games, const app::Tournament& tournament, const QString& path) {
    const auto belongs = [&](const auto& game) { return tournament.includes(game.first, game.second); };
    if (std::ranges::all_of(games, belongs)) {
        return;
    }
    QStringList changes = tournament.setup().changesSince(app::ResultsFolder(path).readSetup());
    if (changes.isEmpty()) {
        changes << "it had other entries or options, or an entry has changed since";
    }
    throw Error(
        QStringLiteral("%1 has games of another tournament (%2); choose another folder").arg(path, changes.join(", ")));
}

std::vector<app::Entry> readClassOfEntries(const QStringList& words, const QString& out) {
    std::vector<app::Entry> entries = app::findEntries(words, app::FolderHolds::Class, warn);
    std::erase_if(entries, [&](const app::Entry& entry) { return isSameFile(entry.path, out); });
    for (const app::Entry& entry : entries) {
        if (entry.problem.isEmpty() && !entry.notes.isEmpty()) {
            warn(entry.name + ": " + entry.notes.join("; "));
        }
    }
    return entries;
}

QString describeRanking(const app::PlayedGames& games) {
    std::vector<QStringList> rows{{"", "entry", "wins", "share", "95% interval", "forfeits"}};
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 0) + u'%'; };
    for (const app::Ranking& ranking : app::rankEntries(games)) {
        const auto [share, low, high] = ranking.share();
        rows.push_back({QString::number(ranking.rank), ranking.entry,
                        QStringLiteral("%1 of %2").arg(ranking.wins).arg(ranking.games), percent(share),
                        percent(low) + " to " + percent(high), QString::number(ranking.forfeits)});
    }
    int firstSeatWins = 0;
    int stepLimitEndings = 0;
    for (const auto& [number, game] : games) {
        if (game.verdict.winner == 0) {
            ++firstSeatWins;
        }
        if (game.verdict.ending == app::Verdict::Ending::StepLimit) {
            ++stepLimitEndings;
        }
    }
    return formatColumns(rows) + QStringLiteral("Of %1, the first seat won %2, and %3 reached the step limit.\n")
                                     .arg(countOf(std::ssize(games), "game"))
                                     .arg(firstSeatWins)
                                     .arg(stepLimitEndings);
}

ExitStatus executeTournament(const QCommandLineParser& parser, const Registry& /*registry*/) {
    const QString out = parser.value("out");
    if (out.isEmpty() || out == u"-" || parser.positionalArguments().isEmpty()) {
        throw app::UsageError(
            "tournament needs entries, and a folder for its results: tournament ENTRY... --out FOLDER");
    }
    const app::MatchRules rules = readMatchRules(parser);
    const std::int64_t gamesPerPair = readGamesPerPair(parser);
    const std::uint64_t seed = readArenaSeed(parser).value_or(1);
    app::Shard shard;
    if (parser.isSet("shard")) {
        shard = app::Shard::parse(parser.value("shard"));
    }
    const int jobs = readJobs(parser);
    const std::vector<app::Entry> entries = readClassOfEntries(parser.positionalArguments(), out);
    app::Sandbox sandbox;
    if (!app::areAllBosses(entries)) {
        sandbox = requireSandbox(parser, parser.positionalArguments() << out);
    }

    const app::ResultsFolder folder(out);
    folder.create();
    ProgressLine building;
    std::vector<app::BuiltEntry> built =
        app::buildEntries(entries, sandbox, jobs, interruptFlag(),
                          [&](std::int64_t done) { building.showCount(done, std::ssize(entries), u"entries built"); });
    building.clear();
    reportUnbuilt(built);
    app::findHangingEntries(built, seed, rules, jobs, interruptFlag());
    app::PlayedGames games = readEarlierGames(folder);
    const app::Tournament tournament(built, gamesPerPair, seed, rules, games);
    const std::unique_ptr<app::FileLock> lock =
        folder.claim(tournament.setup(), QStringLiteral("%1-of-%2").arg(shard.index).arg(shard.count));
    checkGamesBelong(games, tournament, out);
    folder.writeSetup(tournament.setup());
    folder.writeEntries(entries);
    folder.writeBuildErrors(built);
    // If this is killed, a ranking from before a late entry must not pass for the final one.
    folder.writeTables(games, tournament.gameCount());

    const std::int64_t total = shard.rowCount(tournament.gameCount());
    std::vector<std::int64_t> toPlay;
    for (std::int64_t row = 0; row < total; ++row) {
        if (!games.contains(shard.runAtRow(row))) {
            toPlay.push_back(shard.runAtRow(row));
        }
    }
    const std::int64_t doneBefore = total - std::ssize(toPlay);
    if (doneBefore > 0) {
        report(QStringLiteral("%1 already has %2 of its %3")
                   .arg(out, host::formatCount(doneBefore), countOf(total, "game")));
    }

    ProgressLine progress;
    std::int64_t done = doneBefore;
    tournament.play(toPlay, folder, jobs, interruptFlag(), [&](std::int64_t number, const app::GameSummary& game) {
        games.emplace(number, game);
        ++done;
        progress.showCount(done, total, u"games", doneBefore);
    });
    progress.clear();
    if (shard.count > 1) {
        // Other shards may have been writing to the same folder.
        games = readEarlierGames(folder);
        checkGamesBelong(games, tournament, out);
    }
    folder.writeTables(games, tournament.gameCount());
    if (done < total) {
        report(QStringLiteral("interrupted after %1 of %2; the same command carries on from there")
                   .arg(host::formatCount(done), countOf(total, "game")));
        return ExitStatus::Interrupted;
    }
    print(describeRanking(games));
    if (std::ssize(games) < tournament.gameCount()) {
        print(QStringLiteral("The whole tournament has %1.\n").arg(countOf(tournament.gameCount(), "game")));
    }
    return ExitStatus::Success;
}

}  // namespace

Command tournamentCommand() {
    return {"tournament",
            "ENTRY... --out FOLDER [options]",
            "Play a round robin in the arena, and rank the entries.",
            "  gridworld-cli tournament submissions --out results\n"
            "  gridworld-cli tournament mine.cpp duke --games 100 --out trial\n",
            addTournamentOptions,
            executeTournament,
            false};
}

}  // namespace gridworld::cli
