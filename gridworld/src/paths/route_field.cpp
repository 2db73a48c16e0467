#include "paths/route_field.h"

#include "engine/world_state.h"
#include "support/numbers.h"

#include <gridworld/error.h>
#include <gridworld/limits.h>
#include <gridworld/rock.h>

#include <algorithm>
#include <deque>

namespace gridworld::detail {

DirectionList findDirectionsToRival(const Actor& actor, ActorTest isTarget) {
    return WorldState::of(actor.getGrid()).routeField(isTarget).directionsFrom(actor.getLocation(), actor.getColor());
}

void RouteField::noteChange(const Actor& actor, Location cell) {
    if (actor.is<Rock>() || m_isTarget(&actor)) {
        noteChange(cell);
    }
}

void RouteField::noteChange(Location cell) {
    if (m_changes.size() < m_cells.size() / 8 && covers(cell)) {
        m_changes.push_back(cell);
    } else {
        m_cells.clear();
    }
}

DirectionList RouteField::directionsFrom(Location cell, Color side) {
    if (!covers(cell)) {
        m_cells.clear();
    }
    catchUp();

    struct Option {
        int direction;
        Route route;
        std::int64_t squaredDistance = 0;  ///< In a straight line, from the neighbour to the route's target.
    };
    QVarLengthArray<Option, 8> best;
    forEachNeighbor(indexOf(cell), [&](Index neighbor, int direction) {
        const auto [first, second] = m_cells[neighbor].routes;
        const Route route = first != NO_ROUTE && sideOf(first) == side.getRgb() ? second : first;
        if (route == NO_ROUTE || (!best.isEmpty() && route / ONE_STEP > best.front().route / ONE_STEP)) {
            return;
        }
        if (!best.isEmpty() && route / ONE_STEP < best.front().route / ONE_STEP) {
            best.clear();
        }
        best.push_back({direction, route});
    });
    for (Option& option : best) {
        const Location offset = m_world->grid.getOffset(cell.getAdjacentLocation(option.direction),
                                                        locationOf(static_cast<Index>(option.route)));
        option.squaredDistance =
            (std::int64_t{offset.getRow()} * offset.getRow()) + (std::int64_t{offset.getCol()} * offset.getCol());
    }
    std::ranges::sort(best, {},
                      [](const Option& option) { return std::pair(option.squaredDistance, option.direction); });
    DirectionList directions;
    std::ranges::transform(best, std::back_inserter(directions), &Option::direction);
    return directions;
}

// The cells of the field.

/// On an unbounded grid, the field needs a free cell on each side of everything that matters, for ways to go round.
bool RouteField::covers(Location cell) const {
    const std::int64_t row = std::int64_t{cell.getRow()} - m_topLeft.getRow();
    const std::int64_t col = std::int64_t{cell.getCol()} - m_topLeft.getCol();
    return m_world->grid.getNumRows() > 0 || (row > 0 && row < m_rows - 1 && col > 0 && col < m_cols - 1);
}

RouteField::Index RouteField::indexOf(Location cell) const {
    return static_cast<Index>(((cell.getRow() - m_topLeft.getRow()) * m_cols) + (cell.getCol() - m_topLeft.getCol()));
}

Location RouteField::locationOf(Index index) const {
    return {m_topLeft.getRow() + (static_cast<int>(index) / m_cols),
            m_topLeft.getCol() + (static_cast<int>(index) % m_cols)};
}

RouteField::Content RouteField::contentAt(Location cell) const {
    if (!m_world->grid.isValid(cell)) {
        return BLOCKED;
    }
    const Actor* const actor = m_world->grid.get(cell);
    if (m_isTarget(actor) && WorldState::dataOf(*actor).has(ActorData::HoldsSide)) {
        return actor->getColor().getRgb();
    }
    return instanceOf<Rock>(actor) ? BLOCKED : OPEN;
}

/// Calls `visit(neighbor, direction)`, clockwise from north.
template <class Visit>
void RouteField::forEachNeighbor(Index index, Visit visit) const {
    if (!m_cells[index].isOnEdge) {
        const std::array offsets{-m_cols, 1 - m_cols, 1, m_cols + 1, m_cols, m_cols - 1, -1, -m_cols - 1};
        for (std::size_t eighth = 0; eighth < offsets.size(); ++eighth) {
            visit(index + static_cast<Index>(offsets[eighth]), static_cast<int>(eighth) * Location::HALF_RIGHT);
        }
        return;
    }
    const Location middle = locationOf(index);
    for (int direction = 0; direction < Location::FULL_CIRCLE; direction += Location::HALF_RIGHT) {
        const Location cell = m_world->grid.wrap(middle.getAdjacentLocation(direction));
        const int row = cell.getRow() - m_topLeft.getRow();
        const int col = cell.getCol() - m_topLeft.getCol();
        if (row >= 0 && row < m_rows && col >= 0 && col < m_cols) {
            visit(indexOf(cell), direction);
        }
    }
}

// Keeping the routes up to date.

void RouteField::catchUp() {
    // After many changes at once, as in a revolt, it is quicker to start again.
    std::size_t work = 0;
    for (; !m_changes.empty() && work < 2 * m_cells.size(); m_changes.pop_back()) {
        work += update(m_changes.back());
    }
    if (m_cells.empty() || !m_changes.empty()) {
        build();
    }
}

void RouteField::chooseExtent() {
    const GridShape& shape = m_world->grid.getShape();
    if (shape.getKind().edges != Edges::Open) {
        m_rows = shape.getRows();
        m_cols = shape.getCols();
        return;
    }
    std::vector<Location> cells =
        m_world->ground() != nullptr ? m_world->ground()->blockedCells() : std::vector<Location>();
    std::ranges::transform(m_world->listActors(), std::back_inserter(cells), &Actor::getLocation);
    const auto [north, south] = std::ranges::minmax(cells, {}, &Location::getRow);
    const auto [west, east] = std::ranges::minmax(cells, {}, &Location::getCol);
    const std::int64_t rows = std::int64_t{south.getRow()} - north.getRow() + 1;
    const std::int64_t cols = std::int64_t{east.getCol()} - west.getCol() + 1;
    if ((rows + 2) * (cols + 2) > limits::MAX_CELLS) {
        throw Error(QStringLiteral("the actors are spread over more than %1 cells, which is past the limit for routes")
                        .arg(formatCount(limits::MAX_CELLS)));
    }
    // A wide margin keeps the field from being built again whenever the actors spread a little.
    const auto margin = static_cast<int>(rows * cols < limits::MAX_CELLS / 64 ? 16 + (std::min(rows, cols) / 8) : 1);
    m_topLeft = {north.getRow() - margin, west.getCol() - margin};
    m_rows = static_cast<int>(rows) + (2 * margin);
    m_cols = static_cast<int>(cols) + (2 * margin);
}

void RouteField::build() {
    m_changes.clear();
    m_cells.clear();
    chooseExtent();
    m_cells.resize(static_cast<std::size_t>(m_rows) * static_cast<std::size_t>(m_cols));
    std::vector<RouteAt> targets;
    Index index = 0;
    for (int row = 0; row < m_rows; ++row) {
        for (int col = 0; col < m_cols; ++col, ++index) {
            Cell& cell = m_cells[index];
            cell.content = contentAt({m_topLeft.getRow() + row, m_topLeft.getCol() + col});
            cell.isOnEdge = row == 0 || row == m_rows - 1 || col == 0 || col == m_cols - 1;
            if (cell.content < OPEN) {
                cell.routes[0] = index;
                targets.push_back({index, index});
            }
        }
    }
    spread(std::move(targets));
}

/// Takes in what is in @p cell now. @return The number of routes that changed.
std::size_t RouteField::update(Location cell) {
    const Index index = indexOf(cell);
    const Content content = contentAt(cell);
    if (content == m_cells[index].content) {
        return 0;
    }
    std::vector<RouteAt> dropped = dropRoutesThrough(index);
    dropped.push_back({NO_ROUTE, index});
    m_cells[index].content = content;

    std::vector<RouteAt> starts;
    if (content < OPEN) {
        m_cells[index].routes[0] = index;
        starts.push_back({index, index});
    }
    for (const RouteAt& gap : dropped) {
        const std::array<Route, 2> before = m_cells[gap.cell].routes;
        forEachNeighbor(gap.cell, [&](Index neighbor, int /*direction*/) {
            for (const Route route : m_cells[neighbor].routes) {
                if (route != NO_ROUTE) {
                    offer(gap.cell, route + ONE_STEP);
                }
            }
        });
        for (const Route route : m_cells[gap.cell].routes) {
            if (route != NO_ROUTE && route != before[0] && route != before[1]) {
                starts.push_back({route, gap.cell});
            }
        }
    }
    return dropped.size() + spread(std::move(starts));
}

/// Drops the routes of a cell, and every route that can only go through that cell. @return Those routes.
std::vector<RouteField::RouteAt> RouteField::dropRoutesThrough(Index index) {
    std::vector<RouteAt> dropped;
    const auto drop = [&](Index cell, Route route) {
        std::array<Route, 2>& routes = m_cells[cell].routes;
        routes = {routes[0] == route ? routes[1] : routes[0], NO_ROUTE};
        dropped.push_back({route, cell});
    };
    while (m_cells[index].routes[0] != NO_ROUTE) {
        drop(index, m_cells[index].routes[0]);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < dropped.size(); ++next) {
        const Route route = dropped[next].route;
        forEachNeighbor(dropped[next].cell, [&](Index neighbor, int /*direction*/) {
            if (!m_cells[neighbor].has(route + ONE_STEP)) {
                return;
            }
            bool hasAnotherWay = false;
            // If the target itself has gone, there can be none.
            if (static_cast<Index>(route) != index) {
                forEachNeighbor(neighbor, [&](Index other, int /*direction*/) {
                    hasAnotherWay = hasAnotherWay || m_cells[other].has(route);
                });
            }
            if (!hasAnotherWay) {
                drop(neighbor, route + ONE_STEP);
            }
        });
    }
    return dropped;
}

/// Gives a cell @p route if that is one of its best two. @return Whether it is.
bool RouteField::offer(Index index, Route route) {
    auto& [first, second] = m_cells[index].routes;
    if (route >= second || m_cells[index].content != OPEN) {
        return false;
    }
    if (first != NO_ROUTE && sideOf(first) == sideOf(route)) {
        return route < std::exchange(first, std::min(first, route));
    }
    second = std::max(first, route);
    first = std::min(first, route);
    return true;
}

/// Extends the routes of @p starts as far as they are among the best, by a breadth-first search.
/// @return The number of routes that it extended.
std::size_t RouteField::spread(std::vector<RouteAt> starts) {
    std::ranges::sort(starts, std::greater(), &RouteAt::route);
    std::deque<RouteAt> queue;
    std::size_t count = 0;
    for (; !starts.empty() || !queue.empty(); ++count) {
        if (!starts.empty() && (queue.empty() || starts.back().route < queue.front().route)) {
            queue.push_front(starts.back());
            starts.pop_back();
        }
        const RouteAt next = queue.front();
        queue.pop_front();
        if (m_cells[next.cell].has(next.route)) {
            forEachNeighbor(next.cell, [&](Index neighbor, int /*direction*/) {
                if (offer(neighbor, next.route + ONE_STEP)) {
                    queue.push_back({next.route + ONE_STEP, neighbor});
                }
            });
        }
    }
    return count;
}

}  // namespace gridworld::detail
