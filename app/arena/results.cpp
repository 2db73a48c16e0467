#include "arena/results.h"

#include "arena/replay_file.h"
#include "files/output_file.h"
#include "text/csv_cell.h"

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr QLatin1String SETUP_FILE_NAME("tournament.json");
constexpr qint64 MAX_SETUP_BYTES = 4 << 20;

QString replayNameOf(std::int64_t game) {
    return QStringLiteral("replays/%1.replay").arg(game, 6, 10, QLatin1Char('0'));
}

}  // namespace

std::vector<Ranking> rankEntries(const PlayedGames& games) {
    std::map<QString, Ranking> byName;
    for (const auto& [number, game] : games) {
        for (int seat = 0; seat < std::ssize(game.names); ++seat) {
            Ranking& ranking = byName[game.names.at(seat)];
            ranking.entry = game.names.at(seat);
            const bool hasWon = game.verdict.winner == seat;
            ++ranking.games;
            if (hasWon) {
                ++ranking.wins;
            }
            if (!game.verdict.winner) {
                ++ranking.draws;
            }
            if (game.verdict.ending == Verdict::Ending::Forfeit && !hasWon) {
                ++ranking.forfeits;
            }
        }
    }
    std::vector<Ranking> rankings;
    std::ranges::transform(byName, std::back_inserter(rankings), [](const auto& named) { return named.second; });
    const auto recordOf = [](const Ranking& ranking) { return std::pair(ranking.share().value, -ranking.forfeits); };
    std::ranges::stable_sort(rankings, std::greater(), recordOf);
    for (int index = 0; index < std::ssize(rankings); ++index) {
        const bool isTied = index > 0 && recordOf(rankings[index]) == recordOf(rankings[index - 1]);
        rankings[index].rank = isTied ? rankings[index - 1].rank : index + 1;
    }
    return rankings;
}

bool ResultsFolder::isAt(const QString& path) {
    return !path.isEmpty() && QFileInfo(QDir(path).filePath(QStringLiteral("replays"))).isDir();
}

QString ResultsFolder::replayPath(std::int64_t game) const {
    return m_folder.filePath(replayNameOf(game));
}

PlayedGames ResultsFolder::readGames(const std::function<void(const QString&)>& warn) const {
    PlayedGames games;
    for (const QFileInfo& file :
         QDir(m_folder.filePath(QStringLiteral("replays"))).entryInfoList({"*.replay"}, QDir::Files)) {
        const std::int64_t number = file.completeBaseName().toLongLong();
        try {
            if (number > 0 && QFileInfo(replayNameOf(number)).fileName() == file.fileName()) {
                games.emplace(number, loadGameSummary(file.filePath()));
            }
        } catch (const Error& error) {
            warn(error.getMessage());
        }
    }
    return games;
}

void ResultsFolder::create() const {
    if (!m_folder.mkpath(QStringLiteral("replays"))) {
        throw Error(QStringLiteral("can't make the folder %1").arg(m_folder.filePath(QStringLiteral("replays"))));
    }
}

std::unique_ptr<FileLock> ResultsFolder::claim(const TournamentSetup& setup, const QString& shard) const {
    const auto refuseIfHeld = [this](FileLock& lock) {
        if (!lock.tryLock() && lock.isHeldElsewhere()) {
            throw Error(
                QStringLiteral("a tournament is already being played in %1; wait for it, or choose another folder")
                    .arg(m_folder.path()));
        }
    };
    // Each takes its own lock before it looks for others, so two that start together can't both go on.
    const QString ownStart = QStringLiteral(".playing-%1-").arg(setup.fingerprint);
    auto own = std::make_unique<FileLock>(m_folder.filePath(ownStart + shard + ".lock"));
    refuseIfHeld(*own);
    for (const QString& name : QDir(m_folder.path()).entryList({".playing-*.lock"}, QDir::Files | QDir::Hidden)) {
        if (!name.startsWith(ownStart)) {
            FileLock other(m_folder.filePath(name));
            refuseIfHeld(other);
        }
    }
    return own;
}

void ResultsFolder::writeTables(const PlayedGames& games, std::int64_t allGames) const {
    std::vector<QStringList> rows{{"game", "seed", "first", "second", "winner", "ending", "steps", "reason", "replay"}};
    for (const auto& [number, game] : games) {
        QString winner;
        if (game.verdict.winner) {
            winner = game.names.at(*game.verdict.winner);
        }
        rows.push_back({QString::number(number), QString::number(game.seed), game.names[0], game.names[1], winner,
                        game.verdict.endingWord(), QString::number(game.steps), game.verdict.reason,
                        replayNameOf(number)});
    }
    writeTable(QStringLiteral("games.csv"), rows);

    rows = {{"rank", "entry", "games", "wins", "draws", "losses", "forfeits", "share", "low", "high"}};
    for (const Ranking& ranking : rankEntries(games)) {
        const auto [share, low, high] = ranking.share();
        rows.push_back({QString::number(ranking.rank), ranking.entry, QString::number(ranking.games),
                        QString::number(ranking.wins), QString::number(ranking.draws),
                        QString::number(ranking.games - ranking.wins - ranking.draws),
                        QString::number(ranking.forfeits), QString::number(share, 'f', 4), QString::number(low, 'f', 4),
                        QString::number(high, 'f', 4)});
    }
    QString name = QStringLiteral("ranking.csv");
    QString outdated = QStringLiteral("ranking-so-far.csv");
    if (std::ssize(games) < allGames) {
        std::swap(name, outdated);
    }
    writeTable(name, rows);
    QFile::remove(m_folder.filePath(outdated));
}

void ResultsFolder::writeBuildErrors(const std::vector<BuiltEntry>& entries) const {
    std::vector<QStringList> rows{{"entry", "errors"}};
    for (const BuiltEntry& entry : entries) {
        if (!entry.isBuilt()) {
            rows.push_back({entry.name, entry.messages});
        }
    }
    writeTable(QStringLiteral("not-built.csv"), rows);
}

void ResultsFolder::writeEntries(const std::vector<Entry>& entries) const {
    std::vector<QStringList> rows{{"entry", "id", "late", "files", "notes"}};
    for (const Entry& entry : entries) {
        QStringList notes = QStringList{entry.problem} + entry.notes;
        notes.removeAll(QString());
        rows.push_back(
            {entry.name, entry.id, entry.isLate ? "yes" : "no", originsOf(entry.files).join("; "), notes.join("; ")});
    }
    writeTable(QStringLiteral("entries.csv"), rows);
}

void ResultsFolder::writeSetup(const TournamentSetup& setup) const {
    writeFile(SETUP_FILE_NAME, setup.toJson());
}

TournamentSetup ResultsFolder::readSetup() const {
    QFile file(m_folder.filePath(SETUP_FILE_NAME));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return TournamentSetup::fromJson(file.read(MAX_SETUP_BYTES));
}

void ResultsFolder::writeTable(const QString& name, const std::vector<QStringList>& rows) const {
    QByteArray text;
    for (const QStringList& row : rows) {
        QByteArrayList cells;
        std::ranges::transform(row, std::back_inserter(cells), [](const QString& cell) { return host::csvCell(cell); });
        text += cells.join(',') + '\n';
    }
    writeFile(name, text);
}

void ResultsFolder::writeFile(const QString& name, const QByteArray& bytes) const {
    host::OutputFile file(m_folder.filePath(name));
    host::writeAll(file.device(), bytes);
    file.commit();
}

}  // namespace gridworld::app
