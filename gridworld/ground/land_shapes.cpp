#include "ground/land_shapes.h"

#include <algorithm>
#include <cmath>

namespace gridworld::detail {
namespace {

/// The smallest hills of noise are at least this many cells across.
constexpr double MIN_WAVELENGTH = 2;
/// Hills of half the size are this much as high.
constexpr double ROUGHNESS = 0.58;
/// How many cells the border of a district wanders to either side.
constexpr double BORDER_WANDER = 3.5;

/// Where a row or a column lies between two of the points that carry random heights.
struct Between {
    std::size_t first;
    std::size_t second;
    double weight;  ///< How much the second point counts, from 0 to 1.
};

/// @p shift, from 0 to 1, keeps the points of different sizes of hill from lining up.
std::vector<Between> placeBetweenPoints(int cells, int points, double shift) {
    std::vector<Between> places;
    for (int cell = 0; cell < cells; ++cell) {
        const double position = (1.0 * cell * points / cells) + shift;
        const int point = static_cast<int>(position);
        const double part = position - point;
        places.push_back({static_cast<std::size_t>(point % points), static_cast<std::size_t>((point + 1) % points),
                          part * part * (3 - (2 * part))});
    }
    return places;
}

/// Unlike std::lerp(), this rounds in the same way with every library.
double blend(double first, double second, double weight) {
    return first + ((second - first) * weight);
}

void addHills(CellValues& values, const LandDraft& land, Random& random, double wavelength, double height) {
    const auto pointsAlong = [&](int cells) { return std::max(2, static_cast<int>(std::lround(cells / wavelength))); };
    const int pointRows = pointsAlong(land.rows);
    const int pointCols = pointsAlong(land.cols);
    std::vector<double> points(static_cast<std::size_t>(pointRows) * pointCols);
    std::ranges::generate(points, [&] { return ((2 * random.nextDouble()) - 1) * height; });
    const std::vector<Between> rows = placeBetweenPoints(land.rows, pointRows, random.nextDouble());
    const std::vector<Between> cols = placeBetweenPoints(land.cols, pointCols, random.nextDouble());
    auto value = values.begin();
    for (const Between& row : rows) {
        host::throwIfCancelled();
        const double* const upper = &points[row.first * pointCols];
        const double* const lower = &points[row.second * pointCols];
        for (const Between& col : cols) {
            const double above = blend(upper[col.first], upper[col.second], col.weight);
            const double below = blend(lower[col.first], lower[col.second], col.weight);
            *value += static_cast<float>(blend(above, below, row.weight));
            ++value;
        }
    }
}

}  // namespace

CellValues makeNoise(const LandDraft& land, Random& random, double wavelength) {
    CellValues values(land.cells.size());
    double height = 1;
    double size = std::max(wavelength, MIN_WAVELENGTH);
    while (size >= MIN_WAVELENGTH) {
        addHills(values, land, random, size, height);
        size /= 2;
        height *= ROUGHNESS;
    }
    return values;
}

Districts::Districts(const LandDraft& land, Random& random, int size)
    : m_land(land),
      m_size(size),
      m_rows(std::max(1, (land.rows + (size / 2)) / size)),
      m_cols(std::max(1, (land.cols + (size / 2)) / size)) {
    const auto pickWithin = [&](int district, int districts, int cells) {
        return static_cast<int>((district + 0.2 + (0.6 * random.nextDouble())) * cells / districts);
    };
    for (int district = 0; district < m_rows * m_cols; ++district) {
        const int row = pickWithin(district / m_cols, m_rows, land.rows);
        m_middles.emplace_back(row, pickWithin(district % m_cols, m_cols, land.cols));
    }
}

std::optional<Location> Districts::middleOf(int row, int col) const {
    const int rowLaps = ((row + m_rows) / m_rows) - 1;
    const int colLaps = ((col + m_cols) / m_cols) - 1;
    if (!m_land.wraps && (rowLaps != 0 || colLaps != 0)) {
        return std::nullopt;
    }
    const Location middle = m_middles[((row - (rowLaps * m_rows)) * m_cols) + (col - (colLaps * m_cols))];
    return Location(middle.getRow() + (rowLaps * m_land.rows), middle.getCol() + (colLaps * m_land.cols));
}

/// Half of how much nearer the nearest middle is than the second nearest. That is zero on a border.
double Districts::depthAt(int row, int col, double shiftedRow, double shiftedCol) const {
    double nearest = 4.0 * m_size * m_size;
    double second = nearest;
    const auto ownRow = static_cast<int>(std::int64_t{row} * m_rows / m_land.rows);
    const auto ownCol = static_cast<int>(std::int64_t{col} * m_cols / m_land.cols);
    for (int around = 0; around < 9; ++around) {
        if (const std::optional<Location> middle = middleOf(ownRow + (around / 3) - 1, ownCol + (around % 3) - 1)) {
            const double rows = middle->getRow() - shiftedRow;
            const double cols = middle->getCol() - shiftedCol;
            const double squared = (rows * rows) + (cols * cols);
            second = std::min(second, std::max(nearest, squared));
            nearest = std::min(nearest, squared);
        }
    }
    return (std::sqrt(second) - std::sqrt(nearest)) / 2;
}

CellValues Districts::depths(Random& random) const {
    const CellValues rowShifts = makeNoise(m_land, random, m_size / 2.0);
    CellValues values = makeNoise(m_land, random, m_size / 2.0);
    for (int cell = 0; cell < m_land.size(); ++cell) {
        host::throwIfCancelled();
        const int row = cell / m_land.cols;
        const int col = cell % m_land.cols;
        values[cell] = static_cast<float>(
            depthAt(row, col, row + (BORDER_WANDER * rowShifts[cell]), col + (BORDER_WANDER * values[cell])));
    }
    return values;
}

std::vector<int> Districts::roads() const {
    std::vector<int> cells;
    for (int district = 0; district < m_rows * m_cols; ++district) {
        const int row = district / m_cols;
        const int col = district % m_cols;
        for (const std::optional<Location> end : {middleOf(row, col + 1), middleOf(row + 1, col)}) {
            if (!end) {
                continue;
            }
            const Location start = m_middles[district];
            const int rows = end->getRow() - start.getRow();
            const int cols = end->getCol() - start.getCol();
            const int steps = std::max({std::abs(rows), std::abs(cols), 1});
            for (int step = 0; step <= steps; ++step) {
                const int roadRow = start.getRow() + (rows * step / steps);
                const int roadCol = start.getCol() + (cols * step / steps);
                cells.push_back(m_land.cellAt(roadRow, roadCol).value_or(0));
            }
        }
    }
    return cells;
}

}  // namespace gridworld::detail
