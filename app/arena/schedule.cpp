#include "arena/schedule.h"

#include <algorithm>
#include <utility>

namespace gridworld::app {

Schedule::Schedule(std::size_t entries, std::int64_t gamesPerPair, std::uint64_t firstSeed, Form form)
    : m_gamesPerPair(gamesPerPair), m_firstSeed(firstSeed), m_form(form) {
    for (std::size_t later = 1; later < entries; ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            m_pairs.push_back({earlier, later});
        }
    }
    if (form == Form::OfRelease11) {
        std::ranges::sort(m_pairs);
    }
}

Schedule::Game Schedule::gameAt(std::int64_t number) const {
    const std::int64_t index = number - 1;
    const std::int64_t gameOfPair = index % m_gamesPerPair;
    const std::int64_t map = m_form == Form::Growing ? index : gameOfPair / 2;
    Game game{m_pairs.at(index / m_gamesPerPair), m_firstSeed + static_cast<std::uint64_t>(map)};
    if (gameOfPair % 2 == 1) {
        std::swap(game.seats[0], game.seats[1]);
    }
    return game;
}

}  // namespace gridworld::app
