#pragma once

#include "arena/match.h"
#include "arena/results.h"
#include "arena/schedule.h"

namespace gridworld::app {

/// A round robin.
class Tournament {
public:
    static constexpr std::int64_t MAX_GAMES = 1'000'000;

    /// Any @p entries that didn't build are left out. @p gamesPerPair must be even.
    /// @param played The games so far. Their entries keep their places in the schedule, and new ones come after them.
    /// @throws Error if fewer than two are left, or if there would be more than MAX_GAMES.
    Tournament(const std::vector<BuiltEntry>& entries, std::int64_t gamesPerPair, std::uint64_t seed, MatchRules rules,
               const PlayedGames& played);

    /// Whether @p game, which has this @p number, was played with the same entries and options as it would be now.
    bool includes(std::int64_t number, const GameSummary& game) const;

    std::int64_t gameCount() const { return m_setup.gameCount(); }

    const TournamentSetup& setup() const { return m_setup; }

    /// Plays the games with these @p numbers, and writes their replays to @p folder. Each is passed to @p deliver on
    /// the calling thread. It returns early if @p cancel is set.
    void play(const std::vector<std::int64_t>& numbers, const ResultsFolder& folder, int jobs,
              const std::atomic<bool>& cancel,
              const std::function<void(std::int64_t number, const GameSummary& game)>& deliver) const;

private:
    void setForm(Schedule::Form form);
    void keepPlacesIn(const PlayedGames& played);
    QVariantMap settings() const;
    /// A hash of the settings, and of the entries at these @p places.
    QString fingerprintOf(const std::vector<std::size_t>& places) const;
    QString fingerprintOf(const Schedule::Game& game) const;
    Replay playGame(const Schedule::Game& game, const std::function<bool()>& shouldStop) const;

    std::vector<BuiltEntry> m_entries;
    std::int64_t m_gamesPerPair;
    std::uint64_t m_seed;
    MatchRules m_rules;
    Schedule::Form m_form = Schedule::Form::Growing;
    Schedule m_schedule{0, 0, 0, m_form};
    TournamentSetup m_setup;
};

}  // namespace gridworld::app
