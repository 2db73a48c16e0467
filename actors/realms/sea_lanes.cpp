// The map is divided into lands, which meet only at narrow necks or not at all. A search spreads over the water from
// all their coasts at once, and wherever two lands' parts of it meet, there is a crossing. The shortest become lanes.

#include "sea_lanes.h"

#include "lands.h"

#include <algorithm>
#include <map>
#include <queue>
#include <tuple>

using namespace gridworld;

namespace realms {
namespace {

constexpr int NONE = -1;
/// An island of fewer cells than this is not worth a lane.
constexpr std::size_t MIN_ISLAND_CELLS = 12;
/// A land needs this many cells away from its coast to be worth a second way.
constexpr std::size_t MIN_INLAND_CELLS = 25;
/// A second way is at least this many cells from the first.
constexpr double MIN_GAP_BETWEEN_WAYS = 5;

// 7 / 5 is close to the square root of 2.
constexpr int STRAIGHT_LENGTH = 5;
constexpr int DIAGONAL_LENGTH = 7;
/// A lane that is only a second way is no longer than this.
constexpr int MAX_SECOND_WAY = 14 * STRAIGHT_LENGTH;

/// Two lands, with the lower number first.
using LandPair = std::pair<int, int>;

/// A way over the water, given by the two cells in its middle.
struct Crossing {
    int length;
    int one;
    int other;

    friend auto operator<=>(const Crossing& left, const Crossing& right) = default;
};

class LaneLayer {
public:
    explicit LaneLayer(Grid& grid)
        : m_grid(grid),
          m_cells(grid),
          m_isWalkable(findWalkable(m_cells)),
          m_land(m_cells.count(), NONE),
          m_before(m_cells.count(), NONE) {}

    void lay() {
        const std::vector<int> coasts = divideIntoLands();
        const std::vector<Crossing> crossings = findCrossings(coasts);
        for (const Crossing& crossing : crossings) {
            const auto [one, other] = landsOf(crossing.one, crossing.other);
            if (groupOf(one) != groupOf(other)) {
                layLane(crossing);
            }
        }
        for (const Crossing& crossing : crossings) {
            if (isSecondWay(crossing)) {
                layLane(crossing);
                m_ways.erase(landsOf(crossing.one, crossing.other));
            }
        }
    }

private:
    LandPair landsOf(int cell, int otherCell) const { return std::minmax(m_land[cell], m_land[otherCell]); }

    /// A number that is the same for all lands that are connected so far.
    int groupOf(int land) {
        while (m_group[land] != land) {
            m_group[land] = m_group[m_group[land]];
            land = m_group[land];
        }
        return land;
    }

    void noteWay(int cell, int otherCell) {
        const LandPair lands = landsOf(cell, otherCell);
        m_ways[lands].push_back(m_cells.cellOf(cell));
        const int group = groupOf(lands.second);
        m_group[groupOf(lands.first)] = group;
    }

    void addLand(const Piece& cells) {
        const auto land = static_cast<int>(m_group.size());
        m_group.push_back(land);
        m_sizes.push_back(cells.size());
        for (const int cell : cells) {
            m_land[cell] = land;
        }
    }

    std::vector<bool> findInland() const {
        std::vector<bool> isInland = m_isWalkable;
        for (int cell = 0; cell < m_cells.count(); ++cell) {
            if (!m_isWalkable[cell]) {
                m_cells.forEachNeighbor(cell, [&](int next, bool /*isDiagonal*/) { isInland[next] = false; });
            }
        }
        return isInland;
    }

    /// Makes a land of each broad piece of ground, and gives it the coast and the necks that are nearest to it.
    /// @return The cells of all lands.
    std::vector<int> divideIntoLands() {
        std::vector<int> reached;
        for (const Piece& inland : findPieces(m_cells, findInland())) {
            if (inland.size() >= MIN_INLAND_CELLS) {
                addLand(inland);
                reached.insert(reached.end(), inland.begin(), inland.end());
            }
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
        for (std::size_t index = 0; index < reached.size(); ++index) {
            const int cell = reached[index];
            m_cells.forEachNeighbor(cell, [&](int next, bool /*isDiagonal*/) {
                if (m_isWalkable[next] && m_land[next] == NONE) {
                    m_land[next] = m_land[cell];
                    reached.push_back(next);
                } else if (m_isWalkable[next] && m_land[next] != m_land[cell]) {
                    noteWay(cell, next);
                }
            });
        }

        for (const Piece& island : findPieces(m_cells, m_isWalkable)) {
            if (m_land[island.front()] == NONE && island.size() >= MIN_ISLAND_CELLS) {
                addLand(island);
                m_sizes.back() = 0;
                reached.insert(reached.end(), island.begin(), island.end());
            }
        }
        return reached;
    }

    /// Gives each cell of water to the nearest land, by Dijkstra's algorithm.
    /// @return The crossings, with the shortest first.
    std::vector<Crossing> findCrossings(const std::vector<int>& coasts) {
        using Entry = std::tuple<int, int, int>;  // The length of a way, its last cell and the cell before that.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        std::vector<int> lengths(m_cells.count());
        std::vector<Crossing> crossings;
        const auto spreadFrom = [&](int cell) {
            m_cells.forEachNeighbor(cell, [&](int next, bool isDiagonal) {
                const int length = lengths[cell] + (isDiagonal ? DIAGONAL_LENGTH : STRAIGHT_LENGTH);
                if (m_land[next] == NONE && m_grid.getGround(m_cells.cellOf(next)) == GroundKind::WATER) {
                    queue.emplace(length, next, cell);
                } else if (m_land[next] != NONE && m_land[next] != m_land[cell] && !m_isWalkable[cell]) {
                    crossings.push_back({length + lengths[next], cell, next});
                }
            });
        };

        if (m_group.size() > 1) {
            std::ranges::for_each(coasts, spreadFrom);
        }
        while (!queue.empty()) {
            const auto [length, cell, before] = queue.top();
            queue.pop();
            if (m_land[cell] == NONE) {
                m_land[cell] = m_land[before];
                m_before[cell] = before;
                lengths[cell] = length;
                spreadFrom(cell);
            }
        }
        std::ranges::sort(crossings);
        return crossings;
    }

    /// The cell of land from which the search came to @p cell.
    int portOf(int cell) const {
        while (m_before[cell] != NONE) {
            cell = m_before[cell];
        }
        return cell;
    }

    bool isSecondWay(const Crossing& crossing) const {
        const LandPair lands = landsOf(crossing.one, crossing.other);
        const auto ways = m_ways.find(lands);
        const bool areLarge = std::min(m_sizes[lands.first], m_sizes[lands.second]) >= MIN_INLAND_CELLS;
        if (crossing.length > MAX_SECOND_WAY || ways == m_ways.end() || !areLarge) {
            return false;
        }
        const auto isApart = [&](int cell) {
            return std::ranges::all_of(ways->second, [&](Location way) {
                return m_grid.getDistance(way, m_cells.cellOf(cell)) >= MIN_GAP_BETWEEN_WAYS;
            });
        };
        return isApart(crossing.one) && isApart(portOf(crossing.one)) && isApart(portOf(crossing.other));
    }

    void layLane(const Crossing& crossing) {
        for (const int middle : {crossing.one, crossing.other}) {
            for (int cell = middle; m_before[cell] != NONE; cell = m_before[cell]) {
                m_grid.setGround(m_cells.cellOf(cell), GroundKind::SEA_LANE);
            }
        }
        noteWay(crossing.one, crossing.other);
    }

    Grid& m_grid;
    CellNumbers m_cells;
    std::vector<bool> m_isWalkable;  ///< By cell, before any lane is laid.
    std::vector<int> m_land;         ///< By cell: the land that it is a part of, or is nearest to.
    std::vector<int> m_before;       ///< By cell of water: the next cell on the way to that land.

    std::vector<int> m_group;          ///< By land: a land that it is connected to. See groupOf().
    std::vector<std::size_t> m_sizes;  ///< By land: its cells that are away from the coast, or 0 if they are few.
    /// The cells at which two lands are joined, for as long as they may get a second way.
    std::map<LandPair, std::vector<Location>> m_ways;
};

}  // namespace

void laySeaLanes(Grid& grid) {
    if (grid.hasGround()) {
        LaneLayer(grid).lay();
    }
}

}  // namespace realms
