#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace gridworld::app {

/// Says who plays each game of a round robin, and on which map. Entries are known by their positions.
class Schedule {
public:
    enum class Form : std::uint8_t {
        /// Each game has its own map. The games are then independent, as the interval of a share needs them to be. An
        /// entry's games against those before it come after all theirs, so that a late entry renumbers nothing.
        Growing,
        /// Every pair plays the same maps, each from both seats. A tournament that release 1.1 began goes on so.
        OfRelease11,
    };

    struct Game {
        std::array<std::size_t, 2> seats;
        std::uint64_t seed;
    };

    Schedule(std::size_t entries, std::int64_t gamesPerPair, std::uint64_t firstSeed, Form form);

    std::int64_t gameCount() const { return std::ssize(m_pairs) * m_gamesPerPair; }

    /// The game with this @p number, from 1. The two entries of a pair take the first seat in turn.
    Game gameAt(std::int64_t number) const;

private:
    std::vector<std::array<std::size_t, 2>> m_pairs;
    std::int64_t m_gamesPerPair;
    std::uint64_t m_firstSeed;
    Form m_form;
};

}  // namespace gridworld::app
