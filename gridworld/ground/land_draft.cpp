#include "ground/land_draft.h"

#include <algorithm>
#include <deque>
#include <functional>

#include <queue>
#include <utility>

namespace gridworld::detail {
namespace {

using Plot = LandDraft::Kind;

constexpr int NO_CELL = -1;
/// A river starts where the rain of this many cells has gathered.
constexpr int RIVER_CATCHMENT = 50;
/// Of every so many cells along a river, three are a ford.
constexpr int FORD_SPACING = 8;
/// A region of fewer cells than this is not worth a ford.
constexpr std::size_t MIN_REGION_CELLS = 12;

/// The cells of each region of walkable cells that are connected to each other.
std::vector<std::vector<int>> findRegions(const LandDraft& land) {
    std::vector<std::vector<int>> regions;
    std::vector<bool> isListed(land.cells.size());
    const auto add = [&](int cell) {
        if (!land.isBlocked(cell) && !isListed[cell]) {
            isListed[cell] = true;
            regions.back().push_back(cell);
        }
    };
    for (int start = 0; start < land.size(); ++start) {
        if (!land.isBlocked(start) && !isListed[start]) {
            const std::vector<int>& region = regions.emplace_back();
            add(start);
            // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
            for (std::size_t next = 0; next < region.size(); ++next) {
                land.forEachBeside(region[next], add);
            }
        }
    }
    return regions;
}

/// Turns the cells of a region into whatever surrounds them.
void fillIn(LandDraft& land, const std::vector<int>& cells) {
    Plot filling = Plot::Mountain;
    for (const int cell : cells) {
        land.forEachBeside(cell, [&](int next) {
            if (land.cells[next] == Plot::Water) {
                filling = Plot::Water;
            }
        });
    }
    for (const int cell : cells) {
        land.cells[cell] = filling;
    }
}

/// For each cell, the cell before it on a way from @p start that crosses the fewest blocked cells.
std::vector<int> findCheapestWays(const LandDraft& land, int start) {
    std::vector<int> before(land.cells.size(), NO_CELL);
    before[start] = start;
    // Walkable cells cost nothing, so they go to the front of the queue.
    std::deque<int> queue{start};
    while (!queue.empty()) {
        const int cell = queue.front();
        queue.pop_front();
        land.forEachBeside(cell, [&](int next) {
            if (before[next] == NO_CELL) {
                before[next] = cell;
                if (land.isBlocked(next)) {
                    queue.push_back(next);
                } else {
                    queue.push_front(next);
                }
            }
        });
    }
    return before;
}

}  // namespace

void addRivers(LandDraft& land, const CellValues& heights) {
    // Flooding the land from the water, lowest cell first, gives each cell one to drain into, even in a hollow.
    std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> shore;
    std::vector<int> drain(land.cells.size(), NO_CELL);
    std::vector<int> cellsFromWater(land.cells.size());
    const auto floodFrom = [&](int cell) {
        land.forEachBeside(cell, [&](int next) {
            if (!land.isBlocked(next) && drain[next] == NO_CELL) {
                drain[next] = cell;
                cellsFromWater[next] = cellsFromWater[cell] + 1;
                shore.emplace(heights[next], next);
            }
        });
    };
    for (int cell = 0; cell < land.size(); ++cell) {
        if (land.cells[cell] == Plot::Water) {
            floodFrom(cell);
        }
    }
    std::vector<int> flooded;
    while (!shore.empty()) {
        flooded.push_back(shore.top().second);
        shore.pop();
        floodFrom(flooded.back());
    }
    std::vector<int> rain(land.cells.size(), 1);
    std::ranges::reverse(flooded);
    for (const int cell : flooded) {
        host::throwIfCancelled();
        rain[drain[cell]] += rain[cell];
        if (rain[cell] >= RIVER_CATCHMENT) {
            const bool isFord = cellsFromWater[cell] % FORD_SPACING >= FORD_SPACING - 3;
            land.cells[cell] = isFord ? Plot::Ford : Plot::Water;
        }
    }
}

void clearWay(LandDraft& land, int cell) {
    for (int around = 0; around < 9; ++around) {
        const int row = (cell / land.cols) + (around / 3) - 1;
        const int col = (cell % land.cols) + (around % 3) - 1;
        const std::optional<int> next = land.cellAt(row, col);
        if (next && land.isBlocked(*next)) {
            land.cells[*next] = land.cells[*next] == Plot::Water ? Plot::Ford : Plot::Plain;
        }
    }
}

void connectLand(LandDraft& land) {
    std::vector<std::vector<int>> regions = findRegions(land);
    if (regions.empty()) {
        clearWay(land, 0);
        return;
    }
    const int start = std::ranges::max_element(regions, {}, &std::vector<int>::size)->front();
    for (std::vector<int>& cells : regions) {
        if (cells.size() < MIN_REGION_CELLS && cells.front() != start) {
            fillIn(land, cells);
            cells.clear();
        }
    }
    const std::vector<int> before = findCheapestWays(land, start);
    std::vector<bool> wasBlocked(land.cells.size());
    for (int cell = 0; cell < land.size(); ++cell) {
        wasBlocked[cell] = land.isBlocked(cell);
    }
    std::vector<bool> isConnected(land.cells.size());
    isConnected[start] = true;
    for (const std::vector<int>& cells : regions) {
        if (cells.empty()) {
            continue;
        }
        for (int cell = cells.front(); !isConnected[cell]; cell = before[cell]) {
            isConnected[cell] = true;
            if (wasBlocked[cell]) {
                clearWay(land, cell);
            }
        }
    }
}

}  // namespace gridworld::detail
