#include "arena/tournament.h"

#include "arena/replay_file.h"
#include "experiment/ordered_jobs.h"
#include "plugins/plugin_bytes.h"
#include "support/numbers.h"
#include "support/output_file.h"

#include <gridworld/files.h>

namespace gridworld::app {

Tournament::Tournament(std::vector<BuiltEntry> entries, std::int64_t gamesPerPair, std::uint64_t seed, MatchRules rules)
    : m_entries(std::move(entries)), m_gamesPerPair(gamesPerPair), m_seed(seed), m_rules(std::move(rules)) {
    if (std::ssize(m_entries) * (std::ssize(m_entries) - 1) / 2 * gamesPerPair > MAX_GAMES) {
        throw Error(QStringLiteral("a tournament has at most %1 games").arg(detail::formatCount(MAX_GAMES)));
    }
    QStringList facts{GRIDWORLD_VERSION, QString::number(gamesPerPair), QString::number(seed),
                      QString::number(m_rules.cpuSeconds)};
    for (const AnyParameter& rule : arenaRegistry().getParameters()) {
        facts << detail::formatReal(m_rules.parameters.getNumber(rule));
    }
    for (std::size_t one = 0; one < m_entries.size(); ++one) {
        facts << m_entries[one].name << m_entries[one].digest;
        for (std::size_t other = one + 1; other < m_entries.size(); ++other) {
            m_pairs.emplace_back(one, other);
        }
    }
    m_fingerprint = digestOf(facts.join(u'\n').toUtf8());
}

Replay Tournament::playGame(std::int64_t number, const std::function<bool()>& shouldStop) const {
    auto [first, second] = m_pairs.at((number - 1) / m_gamesPerPair);
    const auto gameOfPair = static_cast<std::uint64_t>((number - 1) % m_gamesPerPair);
    if (gameOfPair % 2 == 1) {
        std::swap(first, second);
    }
    Replay replay = playMatch(m_entries[first], m_entries[second], m_seed + (gameOfPair / 2), m_rules, shouldStop);
    replay.summary.tournament = m_fingerprint;
    return replay;
}

void Tournament::play(const std::vector<std::int64_t>& numbers, const ResultsFolder& folder, int jobs,
                      const std::atomic<bool>& cancel,
                      const std::function<void(std::int64_t, const GameSummary&)>& deliver) const {
    const auto playAndSave = [&](std::int64_t index,
                                 const std::function<bool()>& shouldStop) -> std::optional<GameSummary> {
        try {
            const Replay replay = playGame(numbers[index], shouldStop);
            detail::OutputFile file(folder.replayPath(numbers[index]));
            writeReplay(replay, file.device());
            file.commit();
            return replay.summary;
        } catch (const Cancelled&) {
            return std::nullopt;
        }
    };
    auto number = numbers.begin();
    runInOrder<GameSummary>(
        {0, std::ssize(numbers), jobs}, cancel, [&] { return playAndSave; },
        [&](const GameSummary& game) { deliver(*number++, game); });
}

}  // namespace gridworld::app
