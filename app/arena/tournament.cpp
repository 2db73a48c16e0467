#include "arena/tournament.h"

#include "arena/replay_file.h"
#include "files/output_file.h"
#include "plugins/plugin_bytes.h"
#include "process/ordered_jobs.h"
#include "text/numbers.h"

#include <gridworld/error.h>

namespace gridworld::app {

Tournament::Tournament(const std::vector<BuiltEntry>& entries, std::int64_t gamesPerPair, std::uint64_t seed,
                       MatchRules rules, Schedule::Maps maps)
    : m_gamesPerPair(gamesPerPair), m_seed(seed), m_rules(std::move(rules)), m_maps(maps) {
    for (const BuiltEntry& entry : entries) {
        if (entry.isBuilt()) {
            m_entries.push_back(entry);
            m_setup.entries.insert(entry.name, entry.digest);
        } else {
            m_setup.notBuilt << entry.name;
        }
    }
    if (m_entries.size() < 2) {
        throw Error(QStringLiteral("a tournament needs at least two entries that build"));
    }
    const std::int64_t pairCount = std::ssize(m_entries) * (std::ssize(m_entries) - 1) / 2;
    if (pairCount * gamesPerPair > MAX_GAMES) {
        throw Error(QStringLiteral("a tournament has at most %1 games").arg(host::formatCount(MAX_GAMES)));
    }
    m_setup.settings = settings();
    m_setup.fingerprint = fingerprint();
}

QVariantMap Tournament::settings() const {
    // This is the release in which the games or their schedule last changed, so that later releases can resume.
    const QString release = m_maps == Schedule::Maps::SameForEachPair ? "1.1.0" : "1.2.0";
    QVariantMap settings{{"GridWorld's version", release},
                         {"--games", QString::number(m_gamesPerPair)},
                         {"--seed", QString::number(m_seed)},
                         {"--time-limit", QString::number(m_rules.cpuSeconds)}};
    for (const AnyParameter& rule : arenaRegistry().getParameters()) {
        settings.insert(rule.getName(), host::formatReal(m_rules.parameters.getNumber(rule)));
    }
    return settings;
}

/// The hash covers the order of the entries, because the games are numbered by that order.
QString Tournament::fingerprint() const {
    QStringList facts;
    for (const QVariant& value : m_setup.settings) {
        facts << value.toString();
    }
    for (const BuiltEntry& entry : m_entries) {
        facts << entry.name << entry.digest;
    }
    return digestOf(facts.join(u'\n').toUtf8());
}

Replay Tournament::playGame(const Schedule::Game& game, const std::function<bool()>& shouldStop) const {
    Replay replay = playMatch(m_entries[game.seats[0]], m_entries[game.seats[1]], game.seed, m_rules, shouldStop);
    replay.summary.tournament = m_setup.fingerprint;
    return replay;
}

void Tournament::play(const std::vector<std::int64_t>& numbers, const ResultsFolder& folder, int jobs,
                      const std::atomic<bool>& cancel,
                      const std::function<void(std::int64_t, const GameSummary&)>& deliver) const {
    const Schedule schedule(m_entries.size(), m_gamesPerPair, m_seed, m_maps);
    const auto playAndSave = [&](std::int64_t index, const std::function<bool()>& shouldStop) {
        const Replay replay = playGame(schedule.gameAt(numbers[index]), shouldStop);
        host::OutputFile file(folder.replayPath(numbers[index]));
        writeReplay(replay, file.device());
        file.commit();
        return replay.summary;
    };
    auto number = numbers.begin();
    runInOrder<GameSummary>(
        {0, std::ssize(numbers), jobs}, cancel, [&] { return playAndSave; },
        [&](const GameSummary& game) {
            deliver(*number, game);
            ++number;
        });
}

}  // namespace gridworld::app
