#include "paths/free_regions.h"

#include "core/world_state.h"

#include <gridworld/limits.h>

#include <algorithm>

namespace gridworld::detail {
namespace {

/// The first row or column of an axis that is @p cells long. A negative length means that it is unbounded.
int firstOfAxis(int cells) {
    return cells < 0 ? -limits::MAX_COORDINATE : 0;
}

/// The last row or column of an axis that is @p cells long. A negative length means that it is unbounded.
int lastOfAxis(int cells) {
    return cells < 0 ? limits::MAX_COORDINATE : cells - 1;
}

/// The first of @p intervals, which are in order, that doesn't end before @p position.
template <class Interval>
auto firstReaching(std::vector<Interval>& intervals, std::int64_t position) {
    return std::ranges::lower_bound(intervals, position, {},
                                    [](const Interval& one) { return std::int64_t{one.last}; });
}

/// Whether `test(interval, distance)` holds for any of @p intervals that is within @p radius of @p centre, on an axis
/// that wraps after @p period cells. A period of 0 means that it doesn't wrap.
template <class Interval, class Test>
bool anyWithin(std::vector<Interval>& intervals, int centre, std::int64_t radius, int period, Test test) {
    const auto anyAround = [&](std::int64_t position) {
        auto one = firstReaching(intervals, position - radius);
        for (; one != intervals.end() && one->first <= position + radius; ++one) {
            const std::int64_t distance = std::max({one->first - position, position - one->last, std::int64_t{0}});
            if (test(*one, static_cast<int>(distance))) {
                return true;
            }
        }
        return false;
    };
    return anyAround(centre) || (period != 0 && (anyAround(centre - period) || anyAround(centre + period)));
}

}  // namespace

FreeRegions::FreeRegions(const Grid& grid)
    : m_grid(grid),
      m_wraps(grid.getShape().getKind().edges == Edges::Wrapped),
      m_firstCol(firstOfAxis(grid.getNumCols())),
      m_lastCol(lastOfAxis(grid.getNumCols())) {
    int nextRow = firstOfAxis(grid.getNumRows());
    const int lastRow = lastOfAxis(grid.getNumRows());
    LocationList occupied = grid.getOccupiedLocations();
    if (const GroundMap* ground = WorldState::of(grid).ground()) {
        std::ranges::copy(ground->blockedCells(), std::back_inserter(occupied));
        std::ranges::sort(occupied);
    }
    for (const Location* first = occupied.cbegin(); first != occupied.cend();) {
        const int row = first->getRow();
        const Location* const end =
            std::find_if(first, occupied.cend(), [&](Location cell) { return cell.getRow() != row; });
        addBand(nextRow, row - 1, {});
        addBand(row, row, {first, end});
        nextRow = row + 1;
        first = end;
    }
    addBand(nextRow, lastRow, {});
    if (m_wraps) {
        joinBands(m_bands.front(), m_bands.back());
    }
}

void FreeRegions::addBand(int firstRow, int lastRow, std::span<const Location> occupied) {
    if (firstRow > lastRow) {
        return;
    }
    Band band{firstRow, lastRow};
    int nextCol = m_firstCol;
    const auto addRunBefore = [&](int col) {
        if (nextCol < col) {
            band.runs.push_back({nextCol, col - 1, newRegion()});
        }
        nextCol = col + 1;
    };
    for (const Location cell : occupied) {
        addRunBefore(cell.getCol());
    }
    addRunBefore(m_lastCol + 1);

    if (m_wraps && !band.runs.empty() && band.runs.front().first == m_firstCol && band.runs.back().last == m_lastCol) {
        join(band.runs.front().region, band.runs.back().region);
    }
    if (!m_bands.empty()) {
        joinBands(band, m_bands.back());
    }
    m_bands.push_back(std::move(band));
}

/// Given two adjacent bands, joins the regions of any two runs that share a column.
void FreeRegions::joinBands(const Band& one, const Band& other) {
    auto upper = one.runs.begin();
    auto lower = other.runs.begin();
    while (upper != one.runs.end() && lower != other.runs.end()) {
        if (upper->first <= lower->last && lower->first <= upper->last) {
            join(upper->region, lower->region);
        }
        if (upper->last < lower->last) {
            ++upper;
        } else {
            ++lower;
        }
    }
}

bool FreeRegions::addFreeCell(Location cell) {
    if (regionAt(cell)) {
        return false;
    }
    const RegionId region = newRegion();
    std::vector<Run>& runs = firstReaching(m_bands, cell.getRow())->runs;
    runs.insert(firstReaching(runs, cell.getCol()), {cell.getCol(), cell.getCol(), region});
    for (const RegionId neighbor : regionsTouching(cell)) {
        join(region, neighbor);
    }
    return true;
}

bool FreeRegions::mayReach(Location start, Location centre, std::int64_t radius,
                           const std::function<bool(Location)>& isGoal) {
    const std::vector<RegionId> regions = regionsTouching(start);
    int rowPeriod = 0;
    int colPeriod = 0;
    if (m_wraps) {
        rowPeriod = m_grid.getNumRows();
        colPeriod = m_grid.getNumCols();
    }
    const auto bandHasGoal = [&](Band& band, int rows) {
        const auto runHasGoal = [&](const Run& run, int cols) {
            const bool isConnected = std::ranges::find(regions, rootOf(run.region)) != regions.end();
            return isConnected && isGoal({rows, cols});
        };
        return anyWithin(band.runs, centre.getCol(), radius, colPeriod, runHasGoal);
    };
    return anyWithin(m_bands, centre.getRow(), radius, rowPeriod, bandHasGoal);
}

FreeRegions::RegionId FreeRegions::newRegion() {
    return m_parents.emplace_back(static_cast<RegionId>(m_parents.size()));
}

FreeRegions::RegionId FreeRegions::rootOf(RegionId region) {
    while (m_parents[region] != region) {
        m_parents[region] = m_parents[m_parents[region]];
        region = m_parents[region];
    }
    return region;
}

std::optional<FreeRegions::RegionId> FreeRegions::regionAt(Location cell) {
    if (!m_grid.isValid(cell)) {
        return std::nullopt;
    }
    std::vector<Run>& runs = firstReaching(m_bands, cell.getRow())->runs;
    const auto run = firstReaching(runs, cell.getCol());
    if (run == runs.end() || run->first > cell.getCol()) {
        return std::nullopt;
    }
    return rootOf(run->region);
}

std::vector<FreeRegions::RegionId> FreeRegions::regionsTouching(Location cell) {
    std::vector<RegionId> regions;
    for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::RIGHT) {
        if (const auto region = regionAt(m_grid.wrap(cell.getAdjacentLocation(direction)))) {
            regions.push_back(*region);
        }
    }
    return regions;
}

}  // namespace gridworld::detail
