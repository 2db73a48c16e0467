#include "core/empty_cell_index.h"

#include "core/actor_listing.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace gridworld::detail {
namespace {

/// For each byte, the positions of its set bits, lowest first.
constexpr auto SET_BITS = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < 256; ++byte) {
        std::size_t found = 0;
        for (unsigned rest = byte; rest != 0; rest &= rest - 1) {
            table[byte][found++] = static_cast<std::uint8_t>(std::countr_zero(rest));
        }
    }
    return table;
}();

/// The position of set bit number @p rank of @p word. It has no branches, because they couldn't be predicted.
unsigned selectBit(std::uint64_t word, unsigned rank) {
    constexpr std::uint64_t EACH_BYTE = 0x0101010101010101U;
    constexpr std::uint64_t TOP_BITS = 0x80 * EACH_BYTE;
    std::uint64_t counts = word - (word >> 1U & 0x55 * EACH_BYTE);
    counts = (counts & 0x33 * EACH_BYTE) + (counts >> 2U & 0x33 * EACH_BYTE);
    // Each byte of this holds the number of set bits in that byte of the word and in those below it.
    const std::uint64_t totals = ((counts + (counts >> 4U)) & 0x0f * EACH_BYTE) * EACH_BYTE;
    const std::uint64_t isPassed = (((rank * EACH_BYTE | TOP_BITS) - totals) & TOP_BITS) >> 7U;
    const auto shift = static_cast<unsigned>(isPassed * EACH_BYTE >> 56U) * 8;
    return shift + SET_BITS[word >> shift & 0xffU][rank - (totals << 8U >> shift & 0xffU)];
}

}  // namespace

EmptyCellIndex::EmptyCellIndex(const WorldState& world)
    : m_rows(world.grid.getShape().getRows()), m_cols(world.grid.getShape().getCols()) {
    const std::size_t cells = indexOf({m_rows, 0});
    m_isEmpty.assign(cells / 64, ~std::uint64_t{0});
    m_isEmpty.push_back((std::uint64_t{1} << cells % 64) - 1);
    for (const Actor* actor : listOccupantsIn(world, {0, 0}, {m_rows - 1, m_cols - 1})) {
        markAsTaken(actor->getLocation());
    }
    if (world.ground() != nullptr) {
        for (const Location cell : world.ground()->blockedCells()) {
            markAsTaken(cell);
        }
    }
    std::vector<int> counts;
    std::ranges::transform(m_isEmpty, std::back_inserter(counts),
                           [](std::uint64_t word) { return std::popcount(word); });
    while (counts.size() > 1) {
        std::vector<Node>& level = m_levels.emplace_back((counts.size() + FAN_OUT - 1) / FAN_OUT);
        counts.resize(level.size() * FAN_OUT);
        std::vector<int> totals(level.size());
        for (std::size_t child = 0; child < counts.size(); ++child) {
            level[child / FAN_OUT][child % FAN_OUT] = totals[child / FAN_OUT];
            totals[child / FAN_OUT] += counts[child];
        }
        counts = std::move(totals);
    }
    m_count = counts.front();
}

void EmptyCellIndex::markAsTaken(Location cell) {
    if (contains(cell)) {
        m_isEmpty[indexOf(cell) / 64] &= ~(std::uint64_t{1} << indexOf(cell) % 64);
    }
}

void EmptyCellIndex::onEnter(Actor& actor) {
    if (!isStackable(actor)) {
        flip(dataOf(actor).location, -1);
    }
}

void EmptyCellIndex::onMove(const Actor& actor, Location from) {
    if (!isStackable(actor)) {
        flip(dataOf(actor).location, -1);
        flip(from, 1);
    }
}

void EmptyCellIndex::onLeave(Actor& actor) {
    if (!isStackable(actor)) {
        flip(dataOf(actor).location, 1);
    }
}

void EmptyCellIndex::onBlocked(Location cell, bool isBlocked) {
    flip(cell, isBlocked ? -1 : 1);
}

bool EmptyCellIndex::contains(Location cell) const {
    return cell.getRow() >= 0 && cell.getRow() < m_rows && cell.getCol() >= 0 && cell.getCol() < m_cols;
}

std::size_t EmptyCellIndex::indexOf(Location cell) const {
    return (static_cast<std::size_t>(cell.getRow()) * static_cast<std::size_t>(m_cols)) +
           static_cast<std::size_t>(cell.getCol());
}

Location EmptyCellIndex::at(int rank) const {
    std::size_t position = 0;
    for (std::size_t level = m_levels.size(); level > 0; --level) {
        const Node& node = m_levels[level - 1][position];
        int child = -1;
#pragma GCC unroll 1  // Unrolled, the loop is no longer turned into vector instructions.
        for (const int before : node) {
            child += before <= rank ? 1 : 0;
        }
        rank -= node[child];
        position = (position * FAN_OUT) + static_cast<std::size_t>(child);
    }
    const auto index = static_cast<int>((position * 64) + selectBit(m_isEmpty[position], static_cast<unsigned>(rank)));
    return {index / m_cols, index % m_cols};
}

void EmptyCellIndex::flip(Location cell, int change) {
    if (!contains(cell)) {
        return;
    }
    std::size_t position = indexOf(cell) / 64;
    m_isEmpty[position] ^= std::uint64_t{1} << indexOf(cell) % 64;
    m_count += change;
    for (std::vector<Node>& level : m_levels) {
        const auto changed = static_cast<int>(position % FAN_OUT);
        position /= FAN_OUT;
        Node& node = level[position];
#pragma GCC unroll 1
        for (int child = 0; child < int{FAN_OUT}; ++child) {
            node[child] += child > changed ? change : 0;
        }
    }
}

}  // namespace gridworld::detail
