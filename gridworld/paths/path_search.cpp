#include "paths/path_search.h"

#include "core/hash_storage.h"

#include <QHash>
#include <QVarLengthArray>

#include <array>
#include <vector>

namespace gridworld::detail {
namespace {

// A search checks whether to give up after FIRST_CHECK cells, and again each time the number has grown fourfold. The
// other two constants affect which paths are found, so changing them would change the results of runs.
constexpr qsizetype FIRST_CHECK = 64;
constexpr qsizetype FIRST_ENCLOSURE_CHECK = 1024;
constexpr qsizetype MAX_VISITED_CELLS = FIRST_ENCLOSURE_CHECK * 256;

/// A set of cells, as a bitmap for each block of 8 by 8. It is never iterated, so its order can't affect a run.
class CellSet {
public:
    /// @return Whether @p cell is new.
    bool insert(Location cell) {
        quint64& block = m_blocks[HashStorage::keyOf({cell.getRow() & ~7, cell.getCol() & ~7})];
        const quint64 bit = quint64{1} << static_cast<unsigned>(((cell.getRow() & 7) * 8) + (cell.getCol() & 7));
        const bool isNew = (block & bit) == 0;
        block |= bit;
        if (isNew) {
            ++m_size;
        }
        return isNew;
    }

    qsizetype size() const { return m_size; }

private:
    QHash<quint64, quint64> m_blocks;
    qsizetype m_size = 0;
};

/// A path that the search has yet to extend. Only its first leg is ever walked, so it doesn't keep the others.
struct PartialPath {
    Location end;
    int direction = Location::NORTH;  ///< The direction of its last step.
    int steps = 0;
    PathLeg firstLeg{};
    std::int64_t gap = 0;

    PartialPath extendedTo(Location cell, int toward, std::int64_t gapThere) const {
        PartialPath longer{.end = cell, .direction = toward, .steps = steps + 1, .firstLeg = firstLeg, .gap = gapThere};
        if (steps == 0 || (steps == firstLeg.length && toward == direction)) {
            longer.firstLeg = {toward, steps + 1};
        }
        return longer;
    }
};

/// A priority queue of paths by their steps plus their gap, with the newest first among equals. One step adds 0, 1 or 2
/// to that sum, so three stacks in rotation do the work of a heap.
class Frontier {
public:
    explicit Frontier(const PartialPath& first) : m_shortest(first.gap) { push(first); }

    void push(const PartialPath& path) { stackFor(path.steps + path.gap).push_back(path); }

    /// Takes out the next path, if any is left.
    std::optional<PartialPath> pop() {
        for (std::size_t tried = 0; tried < m_stacks.size(); ++tried, ++m_shortest) {
            Stack& stack = stackFor(m_shortest);
            if (!stack.empty()) {
                const PartialPath path = stack.back();
                stack.pop_back();
                return path;
            }
        }
        return std::nullopt;
    }

private:
    using Stack = QVarLengthArray<PartialPath, 384>;

    Stack& stackFor(std::int64_t length) { return m_stacks[static_cast<std::size_t>(length) % m_stacks.size()]; }

    std::array<Stack, 3> m_stacks;
    std::int64_t m_shortest;
};

/// Whether a flood fill from the empty cells in range of the target ends, within @p maxCells, without reaching the
/// start. From outside a wall, the search alone would have to visit the rest of the grid to learn that.
bool isTargetEnclosed(const Grid& grid, const PathQuery& query, qsizetype maxCells) {
    const int range = query.circle.range();
    if (4.0 * range * range > static_cast<double>(maxCells)) {
        return false;
    }
    CellSet filled;
    std::vector<Location> pending;
    const auto fill = [&](Location cell) {
        if (!isFree(grid, cell)) {
            return;
        }
        const bool isNew = filled.insert(cell);
        if (isNew) {
            pending.push_back(cell);
        }
    };
    for (int rows = -range; rows <= range; ++rows) {
        const int reach = query.circle.reachAt(std::abs(rows));
        for (int cols = -reach; cols <= reach; ++cols) {
            fill(grid.wrap({query.target.getRow() + rows, query.target.getCol() + cols}));
        }
    }
    while (!pending.empty() && filled.size() <= maxCells) {
        const Location cell = pending.back();
        pending.pop_back();
        for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::RIGHT) {
            const Location next = grid.wrap(cell.getAdjacentLocation(direction));
            if (next == query.start) {
                return false;
            }
            fill(next);
        }
    }
    return pending.empty();
}

/// Adds to @p frontier each path that is one step longer than @p path.
void extend(const PartialPath& path, const Grid& grid, const PathQuery& query, Frontier& frontier) {
    // The step straight ahead is pushed last, so it wins ties. That makes legs long.
    for (const int turn : {Location::LEFT, Location::RIGHT, Location::HALF_CIRCLE, Location::AHEAD}) {
        const int direction = (path.direction + turn + Location::FULL_CIRCLE) % Location::FULL_CIRCLE;
        const Location cell = grid.wrap(path.end.getAdjacentLocation(direction));
        if ((turn != Location::HALF_CIRCLE || path.steps == 0) && isFree(grid, cell)) {
            frontier.push(path.extendedTo(cell, direction, query.gapAt(grid, cell)));
        }
    }
}

}  // namespace

std::optional<PathLeg> searchForFirstLeg(const Grid& grid, const PathQuery& query, int firstDirection,
                                         UnreachableCache& unreachable) {
    Frontier frontier({.end = query.start, .direction = firstDirection, .gap = query.gapAt(grid, query.start)});
    CellSet visited;
    qsizetype nextCheck = FIRST_CHECK;
    while (const std::optional<PartialPath> path = frontier.pop()) {
        if (path->gap <= query.goalGap) {
            return path->firstLeg;
        }
        const bool isNew = visited.insert(path->end);
        if (!isNew) {
            continue;
        }
        if (visited.size() == nextCheck) {
            const bool isCutOff = unreachable.addIfCutOff(query, nextCheck);
            if (isCutOff) {
                return std::nullopt;
            }
            if (nextCheck >= MAX_VISITED_CELLS ||
                (nextCheck >= FIRST_ENCLOSURE_CHECK && isTargetEnclosed(grid, query, nextCheck))) {
                break;
            }
            nextCheck *= 4;
        }
        extend(*path, grid, query, frontier);
    }
    const bool isCutOff = unreachable.addIfCutOff(query, visited.size());
    if (!isCutOff) {
        unreachable.addUntilNextChange(query);
    }
    return std::nullopt;
}

}  // namespace gridworld::detail
