#include "arena/tournament.h"

#include "arena/replay_file.h"
#include "files/output_file.h"
#include "plugins/plugin_bytes.h"
#include "process/ordered_jobs.h"
#include "text/numbers.h"

#include <gridworld/error.h>

#include <algorithm>
#include <numeric>

namespace gridworld::app {

Tournament::Tournament(const std::vector<BuiltEntry>& entries, std::int64_t gamesPerPair, std::uint64_t seed,
                       MatchRules rules, const PlayedGames& played)
    : m_gamesPerPair(gamesPerPair), m_seed(seed), m_rules(std::move(rules)) {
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
    setForm(Schedule::Form::OfRelease11);
    const bool isOfRelease11 = !played.empty() && played.begin()->second.tournament == m_setup.fingerprint;
    if (!isOfRelease11) {
        keepPlacesIn(played);
        setForm(Schedule::Form::Growing);
    }
}

void Tournament::setForm(Schedule::Form form) {
    m_form = form;
    m_schedule = Schedule(m_entries.size(), m_gamesPerPair, m_seed, form);
    m_setup.settings = settings();
    std::vector<std::size_t> places(m_entries.size());
    std::iota(places.begin(), places.end(), 0);
    m_setup.fingerprint = fingerprintOf(places);
}

void Tournament::keepPlacesIn(const PlayedGames& played) {
    const Schedule schedule(m_entries.size(), m_gamesPerPair, m_seed, Schedule::Form::Growing);
    std::map<std::size_t, QString> names;
    for (const auto& [number, game] : played) {
        for (int seat = 0; seat < 2 && number <= schedule.gameCount(); ++seat) {
            names.emplace(schedule.gameAt(number).seats.at(seat), game.names.at(seat));
        }
    }
    std::map<std::size_t, BuiltEntry> placed;
    std::vector<BuiltEntry> others;
    for (const BuiltEntry& entry : m_entries) {
        const auto known = std::ranges::find_if(names, [&](const auto& place) { return place.second == entry.name; });
        if (known == names.end()) {
            others.push_back(entry);
        } else {
            placed.emplace(known->first, entry);
        }
    }
    auto other = others.begin();
    for (std::size_t place = 0; place < m_entries.size(); ++place) {
        if (placed.contains(place)) {
            m_entries[place] = placed.at(place);
        } else {
            m_entries[place] = *other;
            ++other;
        }
    }
}

bool Tournament::includes(std::int64_t number, const GameSummary& game) const {
    if (number > gameCount()) {
        return false;
    }
    const Schedule::Game scheduled = m_schedule.gameAt(number);
    return game.seed == scheduled.seed && game.tournament == fingerprintOf(scheduled);
}

QVariantMap Tournament::settings() const {
    // This is the release in which the games or their schedule last changed, so that later releases can resume.
    const QString release = m_form == Schedule::Form::OfRelease11 ? "1.1.0" : "1.2.0";
    QVariantMap settings{{TournamentSetup::RELEASE, release},
                         {"--games", QString::number(m_gamesPerPair)},
                         {"--seed", QString::number(m_seed)},
                         {"--time-limit", QString::number(m_rules.cpuSeconds)}};
    for (const AnyParameter& rule : arenaRegistry().getParameters()) {
        settings.insert(rule.getName(), host::formatReal(m_rules.parameters.getNumber(rule)));
    }
    return settings;
}

QString Tournament::fingerprintOf(const std::vector<std::size_t>& places) const {
    QStringList facts;
    for (const QVariant& value : m_setup.settings) {
        facts << value.toString();
    }
    for (const std::size_t place : places) {
        facts << m_entries[place].name << m_entries[place].digest;
    }
    return digestOf(facts.join(u'\n').toUtf8());
}

QString Tournament::fingerprintOf(const Schedule::Game& game) const {
    if (m_form == Schedule::Form::OfRelease11) {
        return m_setup.fingerprint;
    }
    return fingerprintOf(std::vector{game.seats[0], game.seats[1]});
}

Replay Tournament::playGame(const Schedule::Game& game, const std::function<bool()>& shouldStop) const {
    Replay replay = playMatch(m_entries[game.seats[0]], m_entries[game.seats[1]], game.seed, m_rules, shouldStop);
    replay.summary.tournament = fingerprintOf(game);
    return replay;
}

void Tournament::play(const std::vector<std::int64_t>& numbers, const ResultsFolder& folder, int jobs,
                      const std::atomic<bool>& cancel,
                      const std::function<void(std::int64_t, const GameSummary&)>& deliver) const {
    const auto playAndSave = [&](std::int64_t index, const std::function<bool()>& shouldStop) {
        const Replay replay = playGame(m_schedule.gameAt(numbers[index]), shouldStop);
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
