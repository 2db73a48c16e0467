#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace gridworld::app {

/// Says who plays each game of a round robin, and on which map. Entries are known by their positions.
class Schedule {
public:
    enum class Maps : std::uint8_t {
        /// Each game has its own. The games are then independent, as the interval of a share needs them to be.
        OneForEachGame,
        /// Every pair plays the same maps, each from both seats. A tournament that release 1.1 began goes on so.
        SameForEachPair,
    };

    struct Game {
        std::array<std::size_t, 2> seats;
        std::uint64_t seed;
    };

    Schedule(std::size_t entries, std::int64_t gamesPerPair, std::uint64_t firstSeed, Maps maps);

    /// The game with this @p number, from 1. The two entries of a pair take the first seat in turn.
    Game gameAt(std::int64_t number) const;

private:
    std::vector<std::array<std::size_t, 2>> m_pairs;
    std::int64_t m_gamesPerPair;
    std::uint64_t m_firstSeed;
    Maps m_maps;
};

}  // namespace gridworld::app
