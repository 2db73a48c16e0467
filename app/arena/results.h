#pragma once

#include "arena/built_entry.h"
#include "arena/replay.h"
#include "arena/tournament_setup.h"
#include "experiment/estimate.h"
#include "process/file_lock.h"

#include <QDir>

#include <map>

namespace gridworld::app {

/// The games of a tournament that have been played, by their numbers from 1.
using PlayedGames = std::map<std::int64_t, GameSummary>;

struct Ranking {
    QString entry;
    int rank = 0;  ///< Entries with equal records share it.
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t forfeits = 0;

    Estimate share() const { return Estimate::ofRate(wins, games); }
};

/// The best comes first.
std::vector<Ranking> rankEntries(const PlayedGames& games);

/// The folder that a tournament writes. Its replays are the record, and the tables are made from them.
class ResultsFolder {
public:
    explicit ResultsFolder(const QString& path) : m_folder(path) {}

    /// Whether @p path is such a folder.
    static bool isAt(const QString& path);

    QString replayPath(std::int64_t game) const;

    /// @param warn Is told of each replay that is damaged, which then counts as not played.
    PlayedGames readGames(const std::function<void(const QString&)>& warn) const;

    /// @throws Error if it can't be made.
    void create() const;

    /// Keeps other tournaments out of the folder for as long as the result lives. Other shards of this one may come in.
    /// @throws Error if another tournament, or the same @p shard of this one, is being played there.
    std::unique_ptr<FileLock> claim(const TournamentSetup& setup, const QString& shard) const;

    /// Writes `games.csv` and `ranking.csv`. With fewer than @p allGames, the ranking is `ranking-so-far.csv`.
    void writeTables(const PlayedGames& games, std::int64_t allGames) const;

    /// Writes `not-built.csv`, which lists those of @p entries that didn't build.
    void writeBuildErrors(const std::vector<BuiltEntry>& entries) const;

    /// Writes `entries.csv`, with the files of each entry or the reason that it has none.
    void writeEntries(const std::vector<Entry>& entries) const;

    /// Writes `tournament.json`.
    void writeSetup(const TournamentSetup& setup) const;

    /// The result is empty if the folder has no `tournament.json`, as when only replays were copied into it.
    TournamentSetup readSetup() const;

private:
    void writeFile(const QString& name, const QByteArray& bytes) const;
    void writeTable(const QString& name, const std::vector<QStringList>& rows) const;

    QDir m_folder;
};

}  // namespace gridworld::app
