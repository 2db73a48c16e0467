#include "maps/map_scaling.h"

#include "core/cancellation.h"
#include "maps/piece_graph.h"

#include <algorithm>
#include <unordered_map>

namespace gridworld::app {
namespace {

constexpr int NO_PIECE = -1;
/// A thin way is left out if the grid has another that is at most this many cells longer.
constexpr int MAX_DETOUR = 6;

/// What the points in each cell of a grid are.
struct CellVotes {
    explicit CellVotes(QSize size) : walkableKind(size), blockedKind(size), isWalkable(size), isUniform(size) {}

    Raster walkableKind;  ///< The commonest walkable kind.
    Raster blockedKind;   ///< The commonest blocked kind, or else the commonest in the whole map.
    Raster isWalkable;    ///< 1 if at least half of the points are walkable.
    Raster isUniform;     ///< 1 if all of the points are walkable, or none.
};

/// The points along one axis at which each cell begins, and then the end of the last.
std::vector<int> cellBounds(int points, int cells) {
    const std::vector<int> cellOf = cellsAlong(points, cells);
    std::vector<int> bounds;
    for (int cell = 0; cell <= cells; ++cell) {
        bounds.push_back(static_cast<int>(std::ranges::lower_bound(cellOf, cell) - cellOf.begin()));
    }
    return bounds;
}

/// Of the kinds that are @p walkable, or are not, finds the one with most @p votes. Ties go to the first.
struct Tally {
    std::uint8_t winner = 0;
    int total = 0;

    Tally(const std::vector<int>& votes, const std::vector<GroundKind>& kinds, bool walkable) {
        int most = -1;
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            if (kinds[kind].isWalkable() != walkable) {
                continue;
            }
            total += votes[kind];
            if (votes[kind] > most) {
                most = votes[kind];
                winner = static_cast<std::uint8_t>(kind);
            }
        }
    }
};

CellVotes countVotes(const Raster& points, const std::vector<GroundKind>& kinds, QSize size) {
    std::vector<int> votes(kinds.size());
    for (const std::uint8_t kind : points.values) {
        ++votes[kind];
    }
    const std::uint8_t usualBlockedKind = Tally(votes, kinds, false).winner;
    const std::vector<int> tops = cellBounds(points.height, size.height());
    const std::vector<int> lefts = cellBounds(points.width, size.width());
    CellVotes cells(size);
    for (int cell = 0; cell < cells.isWalkable.count(); ++cell) {
        host::throwIfCancelled();
        const int row = cell / size.width();
        const int col = cell % size.width();
        std::ranges::fill(votes, 0);
        for (int y = tops[row]; y < tops[row + 1]; ++y) {
            for (int x = lefts[col]; x < lefts[col + 1]; ++x) {
                ++votes[points.at(x, y)];
            }
        }
        const Tally walkable(votes, kinds, true);
        const Tally blocked(votes, kinds, false);
        cells.walkableKind.values[cell] = walkable.winner;
        cells.blockedKind.values[cell] = blocked.total > 0 ? blocked.winner : usualBlockedKind;
        cells.isWalkable.values[cell] = static_cast<std::uint8_t>(walkable.total >= blocked.total);
        cells.isUniform.values[cell] = static_cast<std::uint8_t>(walkable.total == 0 || blocked.total == 0);
    }
    return cells;
}

/// Corrects a grid so that either its walkable or its blocked cells hang together as the points of the map do. Each of
/// those cells stands for one piece, its *owner*.
class ConnectionKeeper {
public:
    /// Actors step diagonally, so land is connected at corners, and a barrier has to be connected at its sides.
    ConnectionKeeper(const Raster& points, const std::vector<GroundKind>& kinds, CellVotes& cells, bool walkable)
        : m_grid(cells.isWalkable),
          m_value(walkable ? 1 : 0),
          m_adjacency(walkable ? Adjacency::SidesAndCorners : Adjacency::Sides),
          m_graph(points, kindsThatAre(walkable, kinds), m_adjacency, cells.isUniform),
          m_owners(m_grid.count(), NO_PIECE),
          m_regionSizes(m_graph.pieces.size()) {
        for (int index = 0; index < std::ssize(m_graph.pieces); ++index) {
            const PieceGraph::Piece& piece = m_graph.pieces[index];
            m_regionSizes[piece.region] += piece.points;
            int& owner = m_owners[piece.cell];
            const bool isLargest = owner == NO_PIECE || piece.points > m_graph.pieces[owner].points;
            if (m_grid.values[piece.cell] == m_value && isLargest) {
                owner = index;
            }
        }
    }

    /// Spreads out from all owners at once, through the pieces that own no cell. Where the searches from two owners
    /// meet, the map has a way between them, which the grid must have too.
    void addThinWays() {
        std::vector<int> cameFrom(m_graph.pieces.size(), NO_PIECE);
        std::vector<int> queue;
        for (const int owner : m_owners) {
            if (owner != NO_PIECE) {
                cameFrom[owner] = owner;
                queue.push_back(owner);
            }
        }
        for (std::size_t next = 0; next < queue.size(); ++next) {
            host::throwIfCancelled();
            const int piece = queue[next];
            for (auto link = std::ranges::lower_bound(m_graph.links, std::pair(piece, 0));
                 link != m_graph.links.end() && link->first == piece; ++link) {
                if (cameFrom[link->second] == NO_PIECE) {
                    cameFrom[link->second] = piece;
                    queue.push_back(link->second);
                }
            }
        }
        std::vector<std::vector<int>> ways;
        for (const auto& [one, other] : m_graph.links) {
            const bool areOwners = cameFrom[one] == one && cameFrom[other] == other;
            if (one < other && cameFrom[one] != NO_PIECE && !areOwners) {
                host::throwIfCancelled();
                std::vector<int> way = wayThrough(one, other, cameFrom);
                if (!touch(cellOf(way.front()), cellOf(way.back()))) {
                    ways.push_back(std::move(way));
                }
            }
        }
        std::ranges::stable_sort(ways, {}, &std::vector<int>::size);
        for (const std::vector<int>& way : ways) {
            host::throwIfCancelled();
            addUnlessNeedless(way);
        }
    }

    /// Wherever cells of two regions touch, takes one of them away.
    void separateRegions() {
        for (int cell = 0; cell < m_grid.count(); ++cell) {
            host::throwIfCancelled();
            m_grid.forEachNeighbor(cell, m_adjacency, [&](int neighbor) {
                const bool areOwned = m_owners[cell] != NO_PIECE && m_owners[neighbor] != NO_PIECE;
                if (areOwned && regionAt(cell) != regionAt(neighbor)) {
                    const int loser = lossOf(cell) <= lossOf(neighbor) ? cell : neighbor;
                    m_owners[loser] = NO_PIECE;
                    m_grid.values[loser] = 1 - m_value;
                }
            });
        }
    }

private:
    static std::array<bool, 256> kindsThatAre(bool walkable, const std::vector<GroundKind>& kinds) {
        std::array<bool, 256> isIncluded{};
        std::ranges::transform(kinds, isIncluded.begin(),
                               [walkable](const GroundKind& kind) { return kind.isWalkable() == walkable; });
        return isIncluded;
    }

    /// The pieces from one owner to another, by way of the touching pieces @p one and @p other.
    static std::vector<int> wayThrough(int one, int other, const std::vector<int>& cameFrom) {
        std::vector<int> way;
        for (const int start : {one, other}) {
            std::ranges::reverse(way);
            way.push_back(start);
            while (cameFrom[way.back()] != way.back()) {
                way.push_back(cameFrom[way.back()]);
            }
        }
        return way;
    }

    int cellOf(int piece) const { return m_graph.pieces[piece].cell; }

    int regionAt(int cell) const {
        if (m_owners[cell] == NO_PIECE) {
            return NO_PIECE;
        }
        return m_graph.pieces[m_owners[cell]].region;
    }

    bool touch(int cell, int other) const {
        bool found = cell == other;
        m_grid.forEachNeighbor(cell, m_adjacency, [&](int neighbor) { found = found || neighbor == other; });
        return found;
    }

    /// The number of steps to each cell that is at most @p limit steps from @p start, without leaving its region or
    /// passing through @p avoided.
    std::unordered_map<int, int> stepsFrom(int start, int limit, int avoided = NO_PIECE) const {
        std::unordered_map<int, int> steps{{start, 0}};
        std::vector<int> queue{start};
        for (std::size_t next = 0; next < queue.size() && steps[queue[next]] < limit; ++next) {
            const int nextSteps = steps[queue[next]] + 1;
            m_grid.forEachNeighbor(queue[next], m_adjacency, [&](int neighbor) {
                if (neighbor != avoided && regionAt(neighbor) == regionAt(start) && !steps.contains(neighbor)) {
                    steps.emplace(neighbor, nextSteps);
                    queue.push_back(neighbor);
                }
            });
        }
        return steps;
    }

    void addUnlessNeedless(const std::vector<int>& way) {
        const int region = m_graph.pieces[way.front()].region;
        const auto isTakenByLarger = [&](int piece) {
            const int present = regionAt(cellOf(piece));
            return present != NO_PIECE && m_regionSizes[present] > m_regionSizes[region];
        };
        if (std::ranges::any_of(way, isTakenByLarger)) {
            return;
        }
        const int limit = static_cast<int>(way.size()) + MAX_DETOUR;
        if (regionAt(cellOf(way.front())) == region &&
            stepsFrom(cellOf(way.front()), limit).contains(cellOf(way.back()))) {
            return;
        }
        for (const int piece : way) {
            m_owners[cellOf(piece)] = piece;
            m_grid.values[cellOf(piece)] = m_value;
        }
    }

    /// Whether taking @p cell away would cut its region, or leave only a long way round.
    bool isBridge(int cell) const {
        std::vector<int> neighbors;
        m_grid.forEachNeighbor(cell, m_adjacency, [&](int neighbor) {
            if (regionAt(neighbor) == regionAt(cell)) {
                neighbors.push_back(neighbor);
            }
        });
        if (neighbors.empty()) {
            return false;
        }
        const std::unordered_map<int, int> steps = stepsFrom(neighbors.front(), MAX_DETOUR, cell);
        return !std::ranges::all_of(neighbors, [&](int neighbor) { return steps.contains(neighbor); });
    }

    /// Ranks cells by the harm of taking them away.
    std::pair<bool, int> lossOf(int cell) const { return {isBridge(cell), m_regionSizes[regionAt(cell)]}; }

    Raster& m_grid;
    std::uint8_t m_value;  ///< What m_grid holds for the cells that are kept connected.
    Adjacency m_adjacency;
    PieceGraph m_graph;
    std::vector<int> m_owners;
    std::vector<int> m_regionSizes;  ///< In points.
};

/// @p size is no larger than that of @p points, either way.
Raster shrink(const Raster& points, const std::vector<GroundKind>& kinds, QSize size) {
    CellVotes cells = countVotes(points, kinds, size);
    // The straits come first, so that where the grid has no room for both, the land stays joined.
    ConnectionKeeper(points, kinds, cells, false).addThinWays();
    ConnectionKeeper land(points, kinds, cells, true);
    land.addThinWays();
    land.separateRegions();

    Raster result(size);
    for (int cell = 0; cell < result.count(); ++cell) {
        if (cells.isWalkable.values[cell] != 0) {
            result.values[cell] = cells.walkableKind.values[cell];
        } else {
            result.values[cell] = cells.blockedKind.values[cell];
        }
    }
    return result;
}

/// @p size is no smaller than that of @p points, either way.
Raster stretch(const Raster& points, QSize size) {
    const std::vector<int> ys = cellsAlong(size.height(), points.height);
    const std::vector<int> xs = cellsAlong(size.width(), points.width);
    Raster result(size);
    auto value = result.values.begin();
    for (const int y : ys) {
        value = std::ranges::transform(xs, value, [&](int x) { return points.at(x, y); }).out;
    }
    return result;
}

}  // namespace

Raster scaleGround(const Raster& points, const std::vector<GroundKind>& kinds, QSize size) {
    const QSize shrunk = size.boundedTo(points.size());
    if (shrunk == points.size()) {
        return stretch(points, size);
    }
    return stretch(shrink(points, kinds, shrunk), size);
}

}  // namespace gridworld::app
