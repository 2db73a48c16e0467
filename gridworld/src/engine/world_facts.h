#pragma once

#include "host/side_names.h"

#include <QString>

#include <cstdint>

namespace gridworld::detail {

/// Whether sides have competed in a world, and whether that is over. World::getOutcome() is based on it.
enum class Contest : std::uint8_t {
    None,     ///< No step has begun or ended with several sides.
    Open,     ///< A step has begun or ended with several sides, and none since has ended with fewer than two.
    Decided,  ///< After that, a step ended with fewer than two sides.
};

/// The simple values that are saved and copied with a world, besides its grid, actors, handles, parameters and
/// generator.
struct WorldFacts {
    std::int64_t step = 0;
    Contest contest = Contest::None;

    QString terrain;
    QString message;
    ChosenSideNames sideNames;
};

}  // namespace gridworld::detail
