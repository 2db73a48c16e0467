#include "sides/route_field.h"

#include "core/actor_listing.h"
#include "sides/side_table.h"
#include "text/numbers.h"

#include <gridworld/error.h>
#include <gridworld/limits.h>
#include <gridworld/rock.h>

#include <algorithm>
#include <bit>

namespace gridworld::detail {

namespace {

constexpr std::size_t USUAL_ROUTES_CHANGED = 1024;

/// For each set of the eight directions, as bits, its members in eighths of the compass. Those in the middle of the set
/// come first, since they lead most directly.
constexpr auto DIRECTIONS_IN_ORDER = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned set = 0; set < table.size(); ++set) {
        std::size_t count = 0;
        for (const int membersBeside : {2, 1, 0}) {
            for (std::uint8_t eighth = 0; eighth < 8; ++eighth) {
                const unsigned turned = std::rotr(static_cast<std::uint8_t>(set), eighth);
                if ((turned & 1U) != 0 && std::popcount(turned & 0x82U) == membersBeside) {
                    table[set][count++] = eighth;
                }
            }
        }
    }
    return table;
}();

/// Returns a bit for each of @p neighbors that passes @p test. It has no branches, because they couldn't be predicted.
template <class Test>
unsigned selectNeighbors(const std::array<std::uint32_t, 8>& neighbors, Test test) {
    unsigned set = 0;
    for (unsigned eighth = 0; eighth < 8; ++eighth) {
        set |= static_cast<unsigned>(test(neighbors[eighth])) << eighth;
    }
    return set;
}

}  // namespace

RouteField::RouteField(WorldState& world, ActorTest isTarget)
    : m_world(&world), m_isTarget(isTarget), m_alliances(host::alliancesOf(*world.world)) {
    for (Actor* actor : listOccupants(world)) {
        onEnter(*actor);
    }
}

void RouteField::onEnter(Actor& actor) {
    if (isAffectedBy(actor) && !isStackable(actor)) {
        dataOf(actor).set(ActorData::IsTracked);
        noteChange(actor.getLocation());
    }
}

void RouteField::onMove(const Actor& actor, Location from) {
    if (dataOf(actor).has(ActorData::IsTracked) && !isStackable(actor)) {
        noteChange(from);
        noteChange(actor.getLocation());
    }
}

void RouteField::onLeave(Actor& actor) {
    if (dataOf(actor).has(ActorData::IsTracked) && !isStackable(actor)) {
        noteChange(dataOf(actor).location);
    }
}

bool RouteField::isAffectedBy(const Actor& actor) const {
    return actor.is<Rock>() || m_isTarget(&actor);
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

    const Route ownSide = m_alliances.teamOf(side).getRgb() * ONE_SIDE;
    const std::array<Index, 8> neighbors = neighborsOf(indexOf(cell));
    const Route best = bestNeighborRoute(neighbors, ownSide);
    const unsigned set = selectNeighbors(neighbors, [&](Index neighbor) {
        return m_cells[neighbor].bestToOtherSide(ownSide) <= (best | (ONE_STEP - 1));
    });
    if (best == NO_ROUTE) {
        return {};
    }
    DirectionList directions(8);
    std::ranges::transform(DIRECTIONS_IN_ORDER[set], directions.begin(),
                           [](int eighth) { return eighth * Location::HALF_RIGHT; });
    directions.erase(directions.begin() + std::popcount(set), directions.end());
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
        return {};
    }
    const Actor* const actor = m_world->grid.get(cell);
    if (m_isTarget(actor) && isCountedInSide(*actor)) {
        const Route tag = ((static_cast<Route>(cell.getRow()) * 89) + static_cast<Route>(cell.getCol())) % ONE_SIDE;
        return {false, (m_alliances.teamOf(actor->getColor()).getRgb() * ONE_SIDE) + tag};
    }
    return {!instanceOf<Rock>(actor)};
}

/// The eight neighbours of a cell, clockwise from north.
inline std::array<RouteField::Index, 8> RouteField::neighborsOf(Index index) const {
    if ((m_flags[index] & OnEdge) != 0) [[unlikely]] {
        return neighborsAtEdge(index);
    }
    const Index above = index - static_cast<Index>(m_cols);
    const Index below = index + static_cast<Index>(m_cols);
    return {above, above + 1, index + 1, below + 1, below, below - 1, index - 1, above - 1};
}

std::array<RouteField::Index, 8> RouteField::neighborsAtEdge(Index index) const {
    std::array<Index, 8> neighbors{};
    const Location middle = locationOf(index);
    for (int eighth = 0; eighth < 8; ++eighth) {
        const Location cell = m_world->grid.wrap(middle.getAdjacentLocation(eighth * Location::HALF_RIGHT));
        const int row = cell.getRow() - m_topLeft.getRow();
        const int col = cell.getCol() - m_topLeft.getCol();
        const bool isInField = row >= 0 && row < m_rows && col >= 0 && col < m_cols;
        if (isInField) {
            neighbors[eighth] = indexOf(cell);
        } else {
            neighbors[eighth] = static_cast<Index>(m_cells.size() - 1);
        }
    }
    return neighbors;
}

/// The best route that any of @p neighbors has to a side other than that of @p avoided.
inline RouteField::Route RouteField::bestNeighborRoute(const std::array<Index, 8>& neighbors, Route avoided) const {
    Route best = NO_ROUTE;
    for (const Index neighbor : neighbors) {
        best = std::min(best, m_cells[neighbor].bestToOtherSide(avoided));
    }
    return best;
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
    std::vector<Location> cells;
    if (m_world->ground() != nullptr) {
        cells = m_world->ground()->blockedCells();
    }
    std::ranges::transform(listActors(*m_world), std::back_inserter(cells), &Actor::getLocation);
    const auto [north, south] = std::ranges::minmax(cells, {}, &Location::getRow);
    const auto [west, east] = std::ranges::minmax(cells, {}, &Location::getCol);
    const std::int64_t rows = std::int64_t{south.getRow()} - north.getRow() + 1;
    const std::int64_t cols = std::int64_t{east.getCol()} - west.getCol() + 1;
    if ((rows + 2) * (cols + 2) > limits::MAX_CELLS) {
        throw Error(QStringLiteral("the actors are spread over more than %1 cells, which is past the limit for routes")
                        .arg(host::formatCount(limits::MAX_CELLS)));
    }
    // A wide margin keeps the field from being built again whenever the actors spread a little.
    int margin = 1;
    if (rows * cols < limits::MAX_CELLS / 64) {
        margin = static_cast<int>(16 + (std::min(rows, cols) / 8));
    }
    m_topLeft = {north.getRow() - margin, west.getCol() - margin};
    m_rows = static_cast<int>(rows) + (2 * margin);
    m_cols = static_cast<int>(cols) + (2 * margin);
}

void RouteField::build() {
    m_changes.clear();
    m_cells.clear();
    chooseExtent();
    m_flags.assign((static_cast<std::size_t>(m_rows) * static_cast<std::size_t>(m_cols)) + 1, 0);
    m_cells.resize(m_flags.size());
    std::vector<RouteAt> targets;
    Index index = 0;
    for (int row = 0; row < m_rows; ++row) {
        for (int col = 0; col < m_cols; ++col, ++index) {
            const Content content = contentAt({m_topLeft.getRow() + row, m_topLeft.getCol() + col});
            const bool isOnEdge = row == 0 || row == m_rows - 1 || col == 0 || col == m_cols - 1;
            if (content.isOpen) {
                m_flags[index] |= Open;
            }
            if (isOnEdge) {
                m_flags[index] |= OnEdge;
            }
            if (content.routeToItself != NO_ROUTE) {
                targets.push_back({content.routeToItself, index});
            }
        }
    }
    spread(std::move(targets));
}

/// Brings the routes up to date with what is in @p cell now.
/// @return The number of routes that changed.
std::size_t RouteField::update(Location cell) {
    const Index index = indexOf(cell);
    const auto [isOpen, routeToItself] = contentAt(cell);
    const bool wasOpen = (m_flags[index] & Open) != 0;
    if (isOpen == wasOpen && (isOpen || routeToItself == m_cells[index].first)) {
        return 0;
    }
    std::vector<RouteAt> gaps = dropRoutesThrough(index);
    gaps.push_back({NO_ROUTE, index});
    m_flags[index] &= OnEdge;
    if (isOpen) {
        m_flags[index] |= Open;
    }

    // Each cell that has lost a route starts again from the best routes of its neighbours.
    std::vector<RouteAt> starts;
    if (routeToItself != NO_ROUTE) {
        starts.push_back({routeToItself, index});
    }
    for (const RouteAt& gap : gaps) {
        if ((m_flags[gap.cell] & Open) == 0) {
            continue;
        }
        const std::array<Index, 8> neighbors = neighborsOf(gap.cell);
        Route route = m_cells[gap.cell].first;
        const int missingRoutes = route == NO_ROUTE ? 2 : 1;
        for (int count = 0; count < missingRoutes; ++count) {
            route = bestNeighborRoute(neighbors, route);
            if (route != NO_ROUTE) {
                starts.push_back({route + ONE_STEP, gap.cell});
            }
        }
    }
    return gaps.size() + spread(std::move(starts));
}

/// Drops the routes of a cell, and every route that can only go through that cell.
/// @return The routes that were dropped.
std::vector<RouteField::RouteAt> RouteField::dropRoutesThrough(Index index) {
    // The routes to a target that has gone are all lost. Others may have an equally short way round the cell.
    const bool wasTarget = m_cells[index].first < ONE_STEP;
    std::vector<RouteAt> dropped;
    dropped.reserve(USUAL_ROUTES_CHANGED);
    const auto drop = [&](Index where, Route route) {
        Cell& cell = m_cells[where];
        if (cell.first == route) {
            cell.first = cell.second;
        }
        cell.second = NO_ROUTE;
        dropped.push_back({route, where});
    };
    const auto neighborsWith = [this](const std::array<Index, 8>& neighbors, Route route) {
        return selectNeighbors(neighbors, [&](Index neighbor) { return m_cells[neighbor].has(route); });
    };
    while (m_cells[index].first != NO_ROUTE) {
        drop(index, m_cells[index].first);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < dropped.size(); ++next) {
        const Route route = dropped[next].route;
        const std::array<Index, 8> neighbors = neighborsOf(dropped[next].cell);
        for (unsigned set = neighborsWith(neighbors, route + ONE_STEP); set != 0; set &= set - 1) {
            // On a tiny torus, a cell can be a neighbour twice.
            const Index neighbor = neighbors[std::countr_zero(set)];
            if (m_cells[neighbor].has(route + ONE_STEP) &&
                (wasTarget || neighborsWith(neighborsOf(neighbor), route) == 0)) {
                drop(neighbor, route + ONE_STEP);
            }
        }
    }
    return dropped;
}

/// Gives cells the routes of @p starts, and extends those as far as they are among the best, by a breadth-first search.
/// @return The number of routes that cells got.
std::size_t RouteField::spread(std::vector<RouteAt> starts) {
    std::ranges::sort(starts, std::greater(), &RouteAt::route);
    // Gives a cell a better route at once, which keeps the cell from being queued twice for that route.
    const auto give = [this](RouteAt offer) {
        Cell& cell = m_cells[offer.cell];
        const Route kept = cell.bestToOtherSide(offer.route);
        cell = {std::min(kept, offer.route), std::max(kept, offer.route)};
    };
    std::vector<RouteAt> queue;
    queue.reserve(USUAL_ROUTES_CHANGED);
    for (std::size_t head = 0; !starts.empty() || head < queue.size();) {
        RouteAt next{};
        if (!starts.empty() && (head == queue.size() || starts.back().route < queue[head].route)) {
            next = starts.back();
            starts.pop_back();
            if (next.route >= m_cells[next.cell].displacedBy(next.route)) {
                continue;
            }
            give(next);
        } else {
            next = queue[head];
            ++head;
        }
        const Route longer = next.route + ONE_STEP;
        const std::array<Index, 8> neighbors = neighborsOf(next.cell);
        const auto isImproved = [&](Index neighbor) {
            return (m_flags[neighbor] & Open & static_cast<int>(longer < m_cells[neighbor].displacedBy(longer))) != 0;
        };
        for (unsigned set = selectNeighbors(neighbors, isImproved); set != 0; set &= set - 1) {
            give(queue.emplace_back(RouteAt{longer, neighbors[std::countr_zero(set)]}));
        }
    }
    return queue.size();
}

}  // namespace gridworld::detail
