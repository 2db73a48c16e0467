#include "sides/rival_index.h"

#include "core/actor_listing.h"
#include "sides/side_table.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridworld::detail {
namespace {

constexpr std::int64_t INFINITE_DISTANCE = std::numeric_limits<std::int64_t>::max();

/// The distance along one axis from @p point to the nearest of the @p length cells that begin at @p first. The axis
/// wraps after @p period cells. A period of 0 means that it doesn't wrap.
std::int64_t distanceToInterval(std::int64_t point, std::int64_t first, std::int64_t length, std::int64_t period) {
    const auto direct = [&](std::int64_t from) {
        return std::max({first - from, from - (first + length - 1), std::int64_t{0}});
    };
    if (period == 0) {
        return direct(point);
    }
    return std::min({direct(point), direct(point - period), direct(point + period)});
}

}  // namespace

struct RivalIndex::Search {
    Location from;
    Color side;
    /// The squared distance and the cell of the nearest rival so far. Comparing pairs breaks ties by the cell.
    std::pair<std::int64_t, Location> best{INFINITE_DISTANCE, {}};
};

bool RivalIndex::Square::contains(Location cell) const {
    return cell.getRow() >= top && cell.getRow() < top + size && cell.getCol() >= left && cell.getCol() < left + size;
}

std::size_t RivalIndex::Square::quarterOf(Location cell) const {
    std::size_t which = 0;
    if (cell.getRow() >= top + (size / 2)) {
        which += 2;
    }
    if (cell.getCol() >= left + (size / 2)) {
        which += 1;
    }
    return which;
}

RivalIndex::Square RivalIndex::Square::quarter(std::size_t which) const {
    const std::int64_t half = size / 2;
    const std::int64_t rowsDown = which >= 2 ? half : 0;
    const std::int64_t colsAcross = which % 2 == 1 ? half : 0;
    return {top + rowsDown, left + colsAcross, half};
}

RivalIndex::RivalIndex(WorldState& world) : m_alliances(host::alliancesOf(*world.world)) {
    const GridShape& shape = world.grid.getShape();
    if (shape.getKind().edges == Edges::Wrapped) {
        m_wrapRows = shape.getRows();
        m_wrapCols = shape.getCols();
    }
    addSideTable(world);
    for (Actor* actor : listActors(world)) {
        onEnter(*actor);
    }
}

void RivalIndex::onEnter(Actor& actor) {
    if (isCountedInSide(actor)) {
        insert(actor.getLocation(), m_alliances.teamOf(actor.getColor()));
    }
}

void RivalIndex::onMove(const Actor& actor, Location from) {
    if (isCountedInSide(actor)) {
        move(from, actor.getLocation(), m_alliances.teamOf(actor.getColor()));
    }
}

void RivalIndex::onLeave(Actor& actor) {
    if (isCountedInSide(actor)) {
        erase(m_root, m_extent, {dataOf(actor).location, m_alliances.teamOf(actor.getColor())});
    }
}

void RivalIndex::insert(Location cell, Color side) {
    while (!m_extent.contains(cell)) {
        growToward(cell);
    }
    std::unique_ptr<Node>* link = &m_root;
    Square square = m_extent;
    while (true) {
        if (!*link) {
            *link = std::make_unique<Node>();
        }
        Node& node = **link;
        node.summary = combine(node.summary, side.getRgb());
        if (square.size == LEAF_SIZE) {
            node.entries.push_back({cell, side});
            return;
        }
        const std::size_t which = square.quarterOf(cell);
        link = &node.quarters[which];
        square = square.quarter(which);
    }
}

void RivalIndex::move(Location from, Location to, Color side) {
    Node* node = m_root.get();
    Square square = m_extent;
    while (square.size > LEAF_SIZE) {
        const std::size_t which = square.quarterOf(from);
        node = node->quarters[which].get();
        square = square.quarter(which);
    }
    if (square.contains(to)) {
        std::ranges::find(node->entries, Entry{from, side})->cell = to;
    } else {
        // Inserting before erasing keeps the nodes that both cells share from being freed and allocated again.
        insert(to, side);
        erase(m_root, m_extent, {from, side});
    }
}

std::optional<Location> RivalIndex::findNearest(Location from, Color side) const {
    Search state{from, m_alliances.teamOf(side)};
    if (m_root) {
        search(*m_root, m_extent, state);
    }
    if (state.best.first == INFINITE_DISTANCE) {
        return std::nullopt;
    }
    return state.best.second;
}

void RivalIndex::growToward(Location cell) {
    std::size_t quarterOfOldRoot = 0;
    if (cell.getRow() < m_extent.top) {
        m_extent.top -= m_extent.size;
        quarterOfOldRoot += 2;
    }
    if (cell.getCol() < m_extent.left) {
        m_extent.left -= m_extent.size;
        quarterOfOldRoot += 1;
    }
    m_extent.size *= 2;
    if (m_root) {
        auto root = std::make_unique<Node>();
        root->summary = m_root->summary;
        root->quarters[quarterOfOldRoot] = std::move(m_root);
        m_root = std::move(root);
    }
}

RivalIndex::Summary RivalIndex::combine(Summary one, Summary other) {
    if (one == NO_SIDES || one == other) {
        return other;
    }
    return other == NO_SIDES ? one : MIXED_SIDES;
}

void RivalIndex::erase(std::unique_ptr<Node>& node, Square square, Entry gone) {
    Summary summary = NO_SIDES;
    if (square.size == LEAF_SIZE) {
        node->entries.erase(std::ranges::find(node->entries, gone));
        for (const Entry& entry : node->entries) {
            summary = combine(summary, entry.side.getRgb());
        }
    } else {
        const std::size_t which = square.quarterOf(gone.cell);
        erase(node->quarters[which], square.quarter(which), gone);
        for (const auto& quarter : node->quarters) {
            if (quarter) {
                summary = combine(summary, quarter->summary);
            }
        }
    }
    node->summary = summary;
    if (summary == NO_SIDES) {
        node.reset();
    }
}

std::int64_t RivalIndex::squaredDistance(Location from, Square square) const {
    const std::int64_t rows = distanceToInterval(from.getRow(), square.top, square.size, m_wrapRows);
    const std::int64_t cols = distanceToInterval(from.getCol(), square.left, square.size, m_wrapCols);
    return (rows * rows) + (cols * cols);
}

void RivalIndex::search(const Node& node, Square square, Search& state) const {
    for (const auto& [cell, side] : node.entries) {
        if (side != state.side) {
            const std::int64_t distance = squaredDistance(state.from, {cell.getRow(), cell.getCol(), 1});
            state.best = std::min(state.best, {distance, cell});
        }
    }
    std::array<std::int64_t, 4> distances{};
    for (std::size_t which = 0; which < distances.size(); ++which) {
        const Node* const quarter = node.quarters[which].get();
        const bool hasRivals = quarter != nullptr && quarter->summary != state.side.getRgb();
        if (hasRivals) {
            distances[which] = squaredDistance(state.from, square.quarter(which));
        } else {
            distances[which] = INFINITE_DISTANCE;
        }
    }
    for (;;) {
        const auto which = static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
        if (distances[which] == INFINITE_DISTANCE || distances[which] > state.best.first) {
            return;
        }
        distances[which] = INFINITE_DISTANCE;
        search(*node.quarters[which], square.quarter(which), state);
    }
}

}  // namespace gridworld::detail
