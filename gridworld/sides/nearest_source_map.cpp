#include "sides/nearest_source_map.h"

#include <algorithm>
#include <iterator>
#include <limits>

namespace gridworld::detail {
namespace {

constexpr std::uint64_t NO_LABEL = std::numeric_limits<std::uint64_t>::max();
// 7 / 5 is close to the square root of 2, so the areas come out round.
constexpr std::uint64_t STRAIGHT_LENGTH = std::uint64_t{5} * NearestSourceMap::MAX_NODES;
constexpr std::uint64_t DIAGONAL_LENGTH = std::uint64_t{7} * NearestSourceMap::MAX_NODES;
/// This is more than the length of any way.
constexpr std::uint64_t CROSSING_COST = std::uint64_t{1} << 44U;

}  // namespace

NearestSourceMap::NearestSourceMap(int rows, int cols, bool wraps, std::vector<bool> isBlocked)
    : m_rows(rows),
      m_cols(cols),
      m_wraps(wraps),
      m_isBlocked(std::move(isBlocked)),
      m_labels(m_isBlocked.size(), NO_LABEL),
      m_areas(m_isBlocked.size()) {}

/// Calls `visit(neighbor, length)`.
template <class Visit>
void NearestSourceMap::forEachNeighbor(int node, Visit visit) const {
    const int nodeRow = node / m_cols;
    const int nodeCol = node % m_cols;
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across) {
            int row = nodeRow + down;
            int col = nodeCol + across;
            const bool isOutside = row < 0 || row >= m_rows || col < 0 || col >= m_cols;
            if ((isOutside && !m_wraps) || (down == 0 && across == 0)) {
                continue;
            }
            if (isOutside) {
                row = (row + m_rows) % m_rows;
                col = (col + m_cols) % m_cols;
            }
            const bool isDiagonal = down != 0 && across != 0;
            visit((row * m_cols) + col, isDiagonal ? DIAGONAL_LENGTH : STRAIGHT_LENGTH);
        }
    }
}

void NearestSourceMap::setLabel(int node, Label label) {
    if (!m_isBlocked[node] && m_labels[node] != NO_LABEL) {
        --m_areas[sourceOf(node)];
    }
    m_labels[node] = label;
    if (!m_isBlocked[node] && label != NO_LABEL) {
        ++m_areas[sourceOf(node)];
    }
}

/// Takes the labels of @p source away, and adds the nodes that touch them to @p border.
void NearestSourceMap::withdraw(int source, std::vector<int>& border) {
    std::vector<int> open{source};
    setLabel(source, NO_LABEL);
    while (!open.empty()) {
        const int node = open.back();
        open.pop_back();
        forEachNeighbor(node, [&](int neighbor, Label /*length*/) {
            if (m_labels[neighbor] == NO_LABEL) {
                return;
            }
            if (sourceOf(neighbor) == source) {
                setLabel(neighbor, NO_LABEL);
                open.push_back(neighbor);
            } else {
                border.push_back(neighbor);
            }
        });
    }
}

/// Dijkstra's algorithm, from the nodes in @p queue.
void NearestSourceMap::spread(Queue& queue) {
    while (!queue.empty()) {
        const Entry entry = queue.top();
        queue.pop();
        if (entry.first != m_labels[entry.second]) {
            continue;
        }
        forEachNeighbor(entry.second, [&](int neighbor, Label length) {
            Label label = entry.first + length;
            if (m_isBlocked[neighbor]) {
                label += CROSSING_COST;
            }
            if (label < m_labels[neighbor]) {
                setLabel(neighbor, label);
                queue.emplace(label, neighbor);
            }
        });
    }
}

void NearestSourceMap::setSources(const std::vector<int>& sources) {
    if (sources == m_sources) {
        return;
    }
    std::vector<int> gone;
    std::vector<int> added;
    std::ranges::set_difference(m_sources, sources, std::back_inserter(gone));
    std::ranges::set_difference(sources, m_sources, std::back_inserter(added));
    m_sources = sources;

    std::vector<int> border;
    for (const int source : gone) {
        withdraw(source, border);
    }
    std::ranges::sort(border);
    border.erase(std::unique(border.begin(), border.end()), border.end());

    Queue queue;
    for (const int node : border) {
        if (m_labels[node] != NO_LABEL) {
            queue.emplace(m_labels[node], node);
        }
    }
    for (const int source : added) {
        setLabel(source, static_cast<Label>(source));
        queue.emplace(m_labels[source], source);
    }
    spread(queue);
}

}  // namespace gridworld::detail
