#include <gridworld/detail/cell_array.h>

#include <algorithm>
#include <bit>
#include <new>

namespace gridworld::detail {
namespace {

std::size_t wordsFor(std::size_t bits) {
    return (bits + 63) / 64;
}

/// Calls `visit(firstIndex + n)` for each bit n that is set in @p word, lowest first.
template <class Visit>
void forEachBit(std::uint64_t word, std::size_t firstIndex, Visit visit) {
    for (; word != 0; word &= word - 1) {
        visit(firstIndex + static_cast<unsigned>(std::countr_zero(word)));
    }
}

}  // namespace

CellArray::CellArray(Location topLeft, int rows, int cols)
    : m_top(static_cast<unsigned>(topLeft.getRow())),
      m_left(static_cast<unsigned>(topLeft.getCol())),
      m_rows(static_cast<unsigned>(rows)),
      m_cols(static_cast<unsigned>(cols)),
      m_innerRows(static_cast<unsigned>(std::max(rows - 2, 0))),
      m_innerCols(static_cast<unsigned>(std::max(cols - 2, 0))),
      // calloc leaves untouched pages unmapped, so a large and nearly empty grid costs next to nothing.
      m_cells(static_cast<Actor**>(std::calloc(std::size_t{m_rows} * m_cols, sizeof(Actor*)))),
      m_occupied(wordsFor(std::size_t{m_rows} * m_cols)),
      m_wordsInUse(wordsFor(m_occupied.size())) {
    if (!m_cells) {
        throw std::bad_alloc();
    }
}

void CellArray::setBlocked(std::size_t index, bool blocked) {
    if (!m_isBlocked) {
        m_isBlocked.reset(static_cast<bool*>(std::calloc(std::size_t{m_rows} * m_cols, sizeof(bool))));
    }
    if (!m_isBlocked) {
        throw std::bad_alloc();
    }
    m_isBlocked.get()[index] = blocked;
}

Actor** CellArray::list(Actor** out) const {
    for (std::size_t group = 0; group < m_wordsInUse.size(); ++group) {
        forEachBit(m_wordsInUse[group], group * 64, [&](std::size_t word) {
            forEachBit(m_occupied[word], word * 64, [&](std::size_t index) { *out++ = at(index); });
        });
    }
    return out;
}

void CellArray::forEach(void (*visit)(Actor& actor)) const {
    for (std::size_t group = 0; group < m_wordsInUse.size(); ++group) {
        forEachBit(m_wordsInUse[group], group * 64, [&](std::size_t word) {
            forEachBit(m_occupied[word], word * 64, [&](std::size_t index) { visit(*at(index)); });
        });
    }
}

Actor** CellArray::listAndTidy(Actor** out) {
    for (std::size_t group = 0; group < m_wordsInUse.size(); ++group) {
        forEachBit(m_wordsInUse[group], group * 64, [&](std::size_t word) {
            m_wordsInUse[group] &= m_occupied[word] == 0 ? ~bit(word) : ~std::uint64_t{0};
            forEachBit(m_occupied[word], word * 64, [&](std::size_t index) { *out++ = at(index); });
        });
    }
    return out;
}

void CellArray::listRow(int row, int firstCol, int lastCol, std::vector<Actor*>& out) const {
    const int left = static_cast<int>(m_left);
    firstCol = std::max(firstCol, left);
    lastCol = std::min(lastCol, left + static_cast<int>(m_cols) - 1);
    if (firstCol > lastCol || !contains({row, firstCol})) {
        return;
    }
    const std::size_t first = indexOf({row, firstCol});
    const std::size_t last = indexOf({row, lastCol});
    for (std::size_t word = first / 64; word <= last / 64; ++word) {
        forEachBit(m_occupied[word], word * 64, [&](std::size_t index) {
            if (index >= first && index <= last) {
                out.push_back(at(index));
            }
        });
    }
}

}  // namespace gridworld::detail
