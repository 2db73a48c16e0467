#pragma once

#include <gridworld/grid.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace gridworld::detail {

/// The connected regions of a grid's empty cells, where cells connect to the north, east, south and west.
///
/// A cell stays in its region when an actor enters it. So there is certainly no path between different regions, but
/// there may be none within one region either. The class stores runs of empty cells and joins them with a union-find
/// structure, so its time and memory depend on the number of actors, not of cells.
class FreeRegions {
public:
    explicit FreeRegions(const Grid& grid);

    /// Call it whenever @p cell becomes empty.
    /// @return Whether the cell is new to the regions.
    bool addFreeCell(Location cell);

    /// Whether a region that touches @p start has a cell for which @p isGoal holds.
    /// @param radius No goal is more than this many rows or columns from @p centre.
    /// @param isGoal It is given a cell's offset from @p centre. If it holds for one offset, it must hold for all
    /// that are no greater in either direction.
    bool mayReach(Location start, Location centre, std::int64_t radius, const std::function<bool(Location)>& isGoal);

private:
    using RegionId = std::uint32_t;

    /// Neighbouring columns, both ends included, that are empty in all the rows of a Band.
    struct Run {
        int first;
        int last;
        RegionId region;
    };
    /// One row that has actors, or neighbouring rows that have none.
    struct Band {
        int first;
        int last;
        std::vector<Run> runs{};
    };

    void addBand(int firstRow, int lastRow, std::span<const Location> occupied);
    void joinBands(const Band& one, const Band& other);
    RegionId newRegion();
    RegionId rootOf(RegionId region);
    void join(RegionId one, RegionId other) { m_parents[rootOf(one)] = rootOf(other); }
    std::optional<RegionId> regionAt(Location cell);
    std::vector<RegionId> regionsTouching(Location cell);

    const Grid& m_grid;
    bool m_wraps;
    int m_firstCol;
    int m_lastCol;
    std::vector<Band> m_bands;  ///< In order, and together they cover every row.
    std::vector<RegionId> m_parents;
};

}  // namespace gridworld::detail
