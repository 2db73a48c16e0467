#include <gridworld/world.h>

#include "text/numbers.h"

#include <algorithm>
#include <vector>

namespace gridworld {
namespace {

/// One row of a layer, with one more cell at each end. A cell that takes no part has 0 in both lists.
struct PaddedRow {
    std::vector<double> values;
    std::vector<double> takesPart;  ///< It is 1 or 0.
};

/// Works down a layer in place, with the old values of three rows at hand.
class Diffusion {
public:
    Diffusion(detail::LayerStore& store, const Grid& grid, double share)
        : m_store(store),
          m_grid(grid),
          m_rows(grid.getShape().getRows()),
          m_cols(static_cast<std::size_t>(grid.getShape().getCols())),
          m_wraps(grid.getShape().getKind().edges == Edges::Wrapped),
          m_eighth(share / 8),
          m_kept(m_cols),
          m_result(m_cols) {}

    void run() {
        PaddedRow above;
        PaddedRow middle;
        PaddedRow below;
        PaddedRow pastEnd;
        read(-1, above);
        read(0, middle);
        // On a torus this is the first row, which will have changed by the time that it is needed.
        read(m_rows, pastEnd);
        for (int row = 0; row < m_rows; ++row) {
            if (row + 1 < m_rows) {
                read(row + 1, below);
            } else {
                below = pastEnd;
            }
            if (m_grid.hasGround() || row <= 1 || row + 1 == m_rows) {
                findKeptShares(above.takesPart, middle.takesPart, below.takesPart);
            }
            mix(above.values.data(), middle.values.data(), below.values.data());
            write(row, middle);
            std::swap(above, middle);
            std::swap(middle, below);
        }
    }

private:
    void read(int row, PaddedRow& out) const {
        const bool isInside = row >= 0 && row < m_rows;
        if (!isInside && !m_wraps) {
            out = {std::vector<double>(m_cols + 2), std::vector<double>(m_cols + 2)};
            return;
        }
        const int wrapped = (row + m_rows) % m_rows;
        out.values.resize(m_cols + 2);
        m_store.readRow<double>(wrapped, &out.values[1]);
        const bool isReadyAlready = !out.takesPart.empty() && out.takesPart[1] == 1 && !m_grid.hasGround();
        if (!isReadyAlready) {
            out.takesPart.resize(m_cols + 2);
            leaveOutBlocked(wrapped, out);
        }
        for (std::vector<double>* list : {&out.values, &out.takesPart}) {
            list->front() = m_wraps ? (*list)[m_cols] : 0;
            list->back() = m_wraps ? (*list)[1] : 0;
        }
    }

    void leaveOutBlocked(int row, PaddedRow& out) const {
        for (std::size_t col = 0; col < m_cols; ++col) {
            const bool isValid = m_grid.isValid({row, static_cast<int>(col)});
            out.takesPart[col + 1] = isValid ? 1 : 0;
            if (!isValid) {
                out.values[col + 1] = 0;
            }
        }
    }

    static double sumAround(const double* above, const double* middle, const double* below, std::size_t col) {
        const double upper = above[col] + above[col + 1] + above[col + 2];
        const double lower = below[col] + below[col + 1] + below[col + 2];
        return (upper + lower) + (middle[col] + middle[col + 2]);
    }

    void findKeptShares(const std::vector<double>& above, const std::vector<double>& middle,
                        const std::vector<double>& below) {
        for (std::size_t col = 0; col < m_cols; ++col) {
            m_kept[col] = 1 - (m_eighth * sumAround(above.data(), middle.data(), below.data(), col));
        }
    }

    /// The compiler turns this loop into vector instructions.
    void mix(const double* above, const double* middle, const double* below) {
        const auto [minimum, maximum] = m_store.layer().getRange();
        const double eighth = m_eighth;
        const double* const kept = m_kept.data();
        double* const __restrict result = m_result.data();
        for (std::size_t col = 0; col < m_cols; ++col) {
            const double value = (kept[col] * middle[col + 1]) + (eighth * sumAround(above, middle, below, col));
            // A weighted mean can leave the range only by rounding.
            result[col] = std::min(std::max(value, minimum), maximum);
        }
    }

    void write(int row, const PaddedRow& old) {
        for (std::size_t col = 0; col < m_cols && m_grid.hasGround(); ++col) {
            if (old.takesPart[col + 1] == 0) {
                m_result[col] = m_store.get<double>({row, static_cast<int>(col)});
            }
        }
        m_store.writeRow<double>(row, m_result.data());
    }

    detail::LayerStore& m_store;
    const Grid& m_grid;
    int m_rows;
    std::size_t m_cols;
    bool m_wraps;
    double m_eighth;             ///< The part of its value that a cell gives to each neighbour.
    std::vector<double> m_kept;  ///< The part that each cell of the present row keeps.
    std::vector<double> m_result;
};

}  // namespace

void World::diffuse(const CellLayer<double>& layer, double share) {
    const bool isShare = share >= 0 && share <= 1;
    if (!isShare) {
        throw Error(QStringLiteral("diffuse() needs a share from 0 to 1, not %1").arg(host::formatReal(share)));
    }
    detail::LayerStore& store = requireLayer(layer);
    const detail::ScopedLayerUpdate updating(*m_core, store);
    Diffusion(store, getGrid(), share).run();
}

}  // namespace gridworld
