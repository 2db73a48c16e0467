#pragma once

#include <cstdint>
#include <queue>
#include <vector>

namespace gridworld::detail {

/// Keeps the nearest source of each node of a rectangular lattice, as sources come and go. Nodes are numbered row by
/// row, and each has eight neighbours.
///
/// The nearest source is the one whose way crosses the fewest blocked nodes, then the one with the shortest way, and
/// then the one with the lowest number. So the result doesn't depend on the order of the changes.
class NearestSourceMap {
public:
    static constexpr int MAX_NODES = 1 << 20;
    static constexpr int MAX_SIDE = 1 << 14;

    NearestSourceMap() = default;
    /// @p isBlocked has a value for each node.
    NearestSourceMap(int rows, int cols, bool wraps, std::vector<bool> isBlocked);

    /// Replaces the sources. It takes time in proportion to the nodes whose nearest source changes.
    /// @param sources Node numbers, in rising order.
    void setSources(const std::vector<int>& sources);

    /// There must be at least one source.
    int sourceOf(int node) const { return static_cast<int>(m_labels[node] % MAX_NODES); }
    /// The number of nodes that aren't blocked, and are nearest to @p source.
    int areaOf(int source) const { return m_areas[source]; }

private:
    /// From the top bits down: the blocked nodes on the way, the way's length, and the source.
    using Label = std::uint64_t;
    using Entry = std::pair<Label, int>;
    using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    template <class Visit>
    void forEachNeighbor(int node, Visit visit) const;
    void setLabel(int node, Label label);
    void withdraw(int source, std::vector<int>& border);
    void spread(Queue& queue);

    int m_rows = 0;
    int m_cols = 0;
    bool m_wraps = false;
    std::vector<bool> m_isBlocked;
    std::vector<Label> m_labels;
    std::vector<int> m_areas;  ///< By the node of the source.
    std::vector<int> m_sources;
};

}  // namespace gridworld::detail
