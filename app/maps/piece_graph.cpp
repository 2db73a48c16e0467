#include "maps/piece_graph.h"

#include "core/cancellation.h"

#include <algorithm>

namespace gridworld::app {
namespace {

/// Disjoint sets of the numbers from 0.
class DisjointSets {
public:
    void add() { m_parents.push_back(static_cast<int>(m_parents.size())); }

    /// The lowest number in the set of @p number.
    int find(int number) {
        while (m_parents[number] != number) {
            m_parents[number] = m_parents[m_parents[number]];
            number = m_parents[number];
        }
        return number;
    }

    void unite(int one, int other) {
        const int first = find(one);
        const int second = find(other);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> m_parents;
};

/// Included points that are side by side in one row and one cell.
struct PointRun {
    int begin;
    int end;
    int cell;
    int label = -1;  ///< Several labels may turn out to be one piece.
};

/// Labels the runs of a map row by row, so that it needs no memory for each point.
class RunLabeler {
public:
    RunLabeler(Adjacency adjacency, const Raster& isUniform)
        : m_reach(adjacency == Adjacency::SidesAndCorners ? 1 : 0), m_isUniform(isUniform) {}

    void addRow(std::vector<PointRun> runs) {
        auto firstAbove = m_above.begin();
        const PointRun* left = nullptr;
        for (PointRun& run : runs) {
            while (firstAbove != m_above.end() && firstAbove->end + m_reach <= run.begin) {
                ++firstAbove;
            }
            const auto endAbove = std::find_if(firstAbove, m_above.end(),
                                               [&](const auto& one) { return one.begin >= run.end + m_reach; });
            const auto sameCell =
                std::find_if(firstAbove, endAbove, [&](const auto& one) { return one.cell == run.cell; });
            if (sameCell != endAbove) {
                run.label = sameCell->label;
            } else {
                run.label = addLabel(run.cell);
            }
            m_labels[run.label].points += run.end - run.begin;
            std::for_each(firstAbove, endAbove, [&](const PointRun& above) { connect(run, above); });
            if (left != nullptr && left->end == run.begin) {
                connect(run, *left);
            }
            left = &run;
        }
        m_above = std::move(runs);
    }

    /// A label that is not the lowest of its piece is left in @p graph as a piece with no points and no links.
    void moveInto(PieceGraph& graph) {
        for (int label = 0; label < std::ssize(m_labels); ++label) {
            m_labels[label].region = m_regions.find(label);
            const int points = std::exchange(m_labels[label].points, 0);
            m_labels[m_pieces.find(label)].points += points;
        }
        graph.pieces = std::move(m_labels);
        for (const auto& [one, other] : m_links) {
            graph.links.emplace_back(m_pieces.find(one), m_pieces.find(other));
            graph.links.emplace_back(m_pieces.find(other), m_pieces.find(one));
        }
        std::ranges::sort(graph.links);
        graph.links.erase(std::unique(graph.links.begin(), graph.links.end()), graph.links.end());
    }

private:
    int addLabel(int cell) {
        m_labels.push_back({.cell = cell});
        m_pieces.add();
        m_regions.add();
        return static_cast<int>(m_labels.size()) - 1;
    }

    void connect(const PointRun& one, const PointRun& other) {
        m_regions.unite(one.label, other.label);
        if (one.cell == other.cell) {
            m_pieces.unite(one.label, other.label);
        } else if (m_isUniform.values[one.cell] == 0 || m_isUniform.values[other.cell] == 0) {
            m_links.emplace_back(one.label, other.label);
        }
    }

    int m_reach;
    const Raster& m_isUniform;
    std::vector<PointRun> m_above;
    std::vector<PieceGraph::Piece> m_labels;
    std::vector<std::pair<int, int>> m_links;
    DisjointSets m_pieces;
    DisjointSets m_regions;
};

}  // namespace

std::vector<int> cellsAlong(int points, int cells) {
    std::vector<int> cellOfPoint(points);
    for (int point = 0; point < points; ++point) {
        cellOfPoint[point] = static_cast<int>(((2 * std::int64_t{point}) + 1) * cells / (2 * std::int64_t{points}));
    }
    return cellOfPoint;
}

PieceGraph::PieceGraph(const Raster& points, const std::array<bool, 256>& isIncluded, Adjacency adjacency,
                       const Raster& isUniform) {
    const std::vector<int> rowOf = cellsAlong(points.height, isUniform.height);
    const std::vector<int> colOf = cellsAlong(points.width, isUniform.width);
    RunLabeler labeler(adjacency, isUniform);
    for (int y = 0; y < points.height; ++y) {
        host::throwIfCancelled();
        std::vector<PointRun> runs;
        for (int x = 0; x < points.width; ++x) {
            if (!isIncluded[points.at(x, y)]) {
                continue;
            }
            const int cell = (rowOf[y] * isUniform.width) + colOf[x];
            if (runs.empty() || runs.back().end != x || runs.back().cell != cell) {
                runs.push_back({x, x, cell});
            }
            ++runs.back().end;
        }
        labeler.addRow(std::move(runs));
    }
    labeler.moveInto(*this);
}

}  // namespace gridworld::app
