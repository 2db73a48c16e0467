#include "arena/schedule.h"

#include <utility>

namespace gridworld::app {

Schedule::Schedule(std::size_t entries, std::int64_t gamesPerPair, std::uint64_t firstSeed, Maps maps)
    : m_gamesPerPair(gamesPerPair), m_firstSeed(firstSeed), m_maps(maps) {
    for (std::size_t one = 0; one < entries; ++one) {
        for (std::size_t other = one + 1; other < entries; ++other) {
            m_pairs.push_back({one, other});
        }
    }
}

Schedule::Game Schedule::gameAt(std::int64_t number) const {
    const std::int64_t index = number - 1;
    const std::int64_t gameOfPair = index % m_gamesPerPair;
    const std::int64_t map = m_maps == Maps::OneForEachGame ? index : gameOfPair / 2;
    Game game{m_pairs.at(index / m_gamesPerPair), m_firstSeed + static_cast<std::uint64_t>(map)};
    if (gameOfPair % 2 == 1) {
        std::swap(game.seats[0], game.seats[1]);
    }
    return game;
}

}  // namespace gridworld::app
