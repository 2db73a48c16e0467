#pragma once

#include <QString>

#include <cstdint>

namespace gridworld::detail {

/// How far the contest between the sides has come.
enum class Contest : std::uint8_t {
    None,     ///< No step has begun or ended with several sides.
    Open,     ///< One has, and no step since has ended with fewer than two.
    Decided,  ///< A step ended with fewer than two.
};

/// The part of a world's value that is not its grid, actors, handles, parameters or generator.
struct WorldFacts {
    std::int64_t step = 0;
    Contest contest = Contest::None;

    QString terrain;
    QString message;
};

}  // namespace gridworld::detail
