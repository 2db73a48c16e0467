#pragma once

#include <gridworld/export.h>

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::host {

/// How many of some numbers lie in each of a few ranges. The ranges are equally wide, and begin at round numbers.
struct GRIDWORLD_EXPORT Histogram {
    static constexpr int MAX_BINS = 31;

    struct Bin {
        double from = 0;  ///< It is included.
        double to = 0;    ///< It is not.
        std::int64_t count = 0;
    };

    /// Leaves out the @p values that are NaN or infinite.
    static Histogram of(std::vector<double> values);

    std::vector<Bin> bins;  ///< From the one with the least value to the one with the greatest.
    std::int64_t count = 0;
    bool isOfWholeNumbers = true;
    std::optional<double> median;
};

}  // namespace gridworld::host
