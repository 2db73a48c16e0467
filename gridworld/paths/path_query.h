#pragma once

#include <gridworld/grid.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <numbers>

namespace gridworld::detail {

/// The cells within some range of a centre. Its arithmetic is exact, and can't overflow at any size.
class RangeCircle {
public:
    explicit RangeCircle(int range) : m_range(range), m_diagonal(static_cast<int>(range / std::numbers::sqrt2)) {}

    int range() const { return m_range; }

    /// How far the circle reaches along one axis, at a distance of @p across from the centre on the other axis.
    /// @p across must be from 0 to the range.
    int reachAt(int across) const {
        const std::int64_t square = (std::int64_t{m_range} * m_range) - (std::int64_t{across} * across);
        auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
        if (root * root > square) {
            --root;  // The conversion to double has rounded up.
        }
        return static_cast<int>(root);
    }

    /// The fewest steps into the circle from a cell at this @p offset from its centre.
    std::int64_t gapAt(Location offset) const {
        const auto [across, along] = std::minmax({std::abs(offset.getRow()), std::abs(offset.getCol())});
        // Counted in steps, the nearest part of a circle is straight ahead or else where its diagonal meets it.
        const int acrossAtEnd = std::min(across, m_diagonal);
        return std::int64_t{across - acrossAtEnd} + std::max(along - reachAt(acrossAtEnd), 0);
    }

    friend bool operator==(const RangeCircle& left, const RangeCircle& right) = default;

private:
    int m_range;
    int m_diagonal;  ///< The offset, on both axes at once, of the last diagonal cell that is in range.
};

/// One request to a PathFinder: find a path from the start to a cell that is at most goalGap steps from being in range.
struct PathQuery {
    Location start;
    Location target;
    RangeCircle circle;
    std::int64_t goalGap = 0;

    std::int64_t gapAt(const Grid& grid, Location cell) const { return circle.gapAt(grid.getOffset(cell, target)); }

    friend bool operator==(const PathQuery& left, const PathQuery& right) = default;
};

inline bool isFree(const Grid& grid, Location cell) {
    return grid.isValid(cell) && grid.get(cell) == nullptr;
}

}  // namespace gridworld::detail
