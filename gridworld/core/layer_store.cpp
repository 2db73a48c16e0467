#include <gridworld/detail/layer_store.h>

#include "core/world_access.h"
#include "text/numbers.h"

#include <gridworld/error.h>
#include <gridworld/limits.h>

#include <cmath>
#include <limits>
#include <optional>
#include <utility>

namespace gridworld::detail {
namespace {

constexpr qsizetype MAX_LAYER_CHOICES = 256;

/// The first cell of the strip that holds @p cell.
Location stripOf(Location cell) {
    return {cell.getRow(), cell.getCol() & -LayerStore::STRIP_CELLS};
}

void checkDeclaration(const AnyCellLayer& layer) {
    const auto [minimum, maximum] = layer.getRange();
    bool fitsType = std::isfinite(maximum - minimum);
    if (layer.getKind() == ParameterKind::Integer) {
        fitsType = minimum >= std::numeric_limits<int>::min() && maximum <= std::numeric_limits<int>::max();
    }
    if (!fitsType || layer.getChoices().size() > MAX_LAYER_CHOICES) {
        throw Error(QStringLiteral("the layer %1 needs a finite range that its type can hold, or at most %2 choices")
                        .arg(layer.getName())
                        .arg(MAX_LAYER_CHOICES));
    }
    WorldAccess::check(layer, layer.getDefaultNumber());
}

/// The end of the range of @p layer, if @p number is past it by no more than rounding can explain, or else @p number.
double withoutRoundingError(const AnyCellLayer& layer, double number) {
    const auto [minimum, maximum] = layer.getRange();
    if (layer.getKind() != ParameterKind::Real) {
        return number;
    }
    // The first term is enough for a sum of floats. The second matters for a narrow range that lies far from zero.
    const double tolerance = (5e-7 * (maximum - minimum)) + (1e-14 * std::max(std::abs(minimum), std::abs(maximum)));
    const double nearest = std::clamp(number, minimum, maximum);
    return std::abs(number - nearest) <= tolerance ? nearest : number;
}

/// Joins cells that come in row order into runs.
class RunFinder {
public:
    RunFinder(double skipped, const std::function<void(Location, int, double)>& visit)
        : m_skipped(skipped), m_visit(visit) {}

    void add(Location cell, double number) {
        if (number != m_number || cell != Location(m_first.getRow(), m_first.getCol() + m_length)) {
            flush();
            m_first = cell;
            m_number = number;
        }
        ++m_length;
    }

    void flush() {
        if (m_length > 0 && m_number != m_skipped) {
            m_visit(m_first, m_length, m_number);
        }
        m_length = 0;
    }

private:
    double m_skipped;
    const std::function<void(Location, int, double)>& m_visit;
    Location m_first;
    int m_length = 0;
    double m_number = 0;
};

}  // namespace

LayerStore::LayerStore(AnyCellLayer layer, int rows, int cols) : m_layer(std::move(layer)), m_rows(rows), m_cols(cols) {
    checkDeclaration(m_layer);
    if (m_layer.getKind() != ParameterKind::Real) {
        m_leastInteger = static_cast<unsigned>(static_cast<int>(std::ceil(m_layer.getRange().minimum)));
        m_integerSpan =
            static_cast<unsigned>(static_cast<int>(std::floor(m_layer.getRange().maximum))) - m_leastInteger;
    }
    const auto cells = static_cast<std::size_t>(cellCount());
    m_chunks.assign((cells + CHUNK_CELLS - 1) / CHUNK_CELLS, blankBlock(std::min(cells, CHUNK_CELLS)));
}

QByteArray LayerStore::blankBlock(std::size_t cells) const {
    const std::size_t numberBytes = m_layer.getKind() == ParameterKind::Real ? sizeof(double) : sizeof(int);
    const std::size_t cellBytes = m_layer.getKind() == ParameterKind::Choice ? 1 : numberBytes;
    QByteArray block(static_cast<qsizetype>(cells * cellBytes), '\0');
    for (std::size_t index = 0; index < cells; ++index) {
        putNumberIn(block, index, m_layer.getDefaultNumber());
    }
    return block;
}

double LayerStore::numberIn(const QByteArray& block, std::size_t index) const {
    if (m_layer.getKind() == ParameterKind::Choice) {
        return valuesIn<std::uint8_t>(block)[index];
    }
    return m_layer.getKind() == ParameterKind::Real ? valuesIn<double>(block)[index] : valuesIn<int>(block)[index];
}

void LayerStore::putNumberIn(QByteArray& block, std::size_t index, double number) const {
    if (numberIn(block, index) == number) {
        return;  // The block stays shared.
    }
    if (m_layer.getKind() == ParameterKind::Choice) {
        writableValuesIn<std::uint8_t>(block)[index] = static_cast<std::uint8_t>(number);
    } else if (m_layer.getKind() == ParameterKind::Real) {
        writableValuesIn<double>(block)[index] = number;
    } else {
        writableValuesIn<int>(block)[index] = static_cast<int>(number);
    }
}

double LayerStore::getNumber(Location cell) const {
    if (isInArea(cell)) {
        return numberIn(m_chunks[indexOf(cell) / CHUNK_CELLS], indexOf(cell) % CHUNK_CELLS);
    }
    const auto strip = m_strips.find(stripOf(cell));
    if (strip == m_strips.end()) {
        return m_layer.getDefaultNumber();
    }
    return numberIn(strip->second, static_cast<std::size_t>(cell.getCol() - strip->first.getCol()));
}

void LayerStore::setNumber(Location cell, double number) {
    number = withoutRoundingError(m_layer, number);
    if (!WorldAccess::allows(m_layer, number)) {
        refuse(cell, number);
    }
    if (isInArea(cell)) {
        putNumberIn(m_chunks[indexOf(cell) / CHUNK_CELLS], indexOf(cell) % CHUNK_CELLS, number);
        return;
    }
    if (getNumber(cell) == number) {
        return;
    }
    const Location first = stripOf(cell);
    if (!m_strips.contains(first)) {
        if (std::ssize(m_strips) * STRIP_CELLS >= limits::MAX_CELLS) {
            throw Error(QStringLiteral("the layer %1 is past the limit of %2 cells outside the grid's rows and columns")
                            .arg(m_layer.getName(), host::formatCount(limits::MAX_CELLS)));
        }
        m_strips.emplace(first, blankBlock(STRIP_CELLS));
    }
    QByteArray& strip = m_strips.at(first);
    putNumberIn(strip, static_cast<std::size_t>(cell.getCol() - first.getCol()), number);
    // Blank strips are dropped, so that the limit above is the same for a world and for its saved copy.
    if (number == m_layer.getDefaultNumber() && strip == blankBlock(STRIP_CELLS)) {
        m_strips.erase(first);
    }
}

std::vector<Location> LayerStore::cellsOutsideArea() const {
    std::vector<Location> cells;
    for (const auto& [first, strip] : m_strips) {
        for (int index = 0; index < STRIP_CELLS; ++index) {
            if (numberIn(strip, static_cast<std::size_t>(index)) != m_layer.getDefaultNumber()) {
                cells.emplace_back(first.getRow(), first.getCol() + index);
            }
        }
    }
    return cells;
}

void LayerStore::forEachRun(const std::function<void(Location, int, double)>& visit) const {
    RunFinder runs(m_layer.getDefaultNumber(), visit);
    const std::vector<Location> outside = cellsOutsideArea();
    auto next = outside.begin();
    for (int row = 0; row < m_rows; ++row) {
        for (; next != outside.end() && *next < Location(row, 0); ++next) {
            runs.add(*next, getNumber(*next));
        }
        for (int col = 0; col < m_cols; ++col) {
            runs.add({row, col}, getNumber({row, col}));
        }
    }
    std::for_each(next, outside.end(), [&](Location cell) { runs.add(cell, getNumber(cell)); });
    runs.flush();
}

void LayerStore::forEachBlock(const std::function<void(QByteArrayView)>& visit) const {
    std::ranges::for_each(m_chunks, visit);
    for (const auto& [first, strip] : m_strips) {
        visit(strip);
    }
}

std::size_t LayerStore::ownBytes() const {
    constexpr std::size_t MAP_NODE_BYTES = 64;
    return sizeof(LayerStore) + (m_chunks.size() * sizeof(QByteArray)) + (m_strips.size() * MAP_NODE_BYTES);
}

void LayerStore::requireAllowed(Location first, int length) {
    std::optional<std::pair<Location, double>> refused;
    for (int index = length - 1; index >= 0; --index) {
        const Location cell(first.getRow(), first.getCol() + index);
        const double number = withoutRoundingError(m_layer, getNumber(cell));
        if (WorldAccess::allows(m_layer, number)) {
            setNumber(cell, number);
        } else {
            refused = {cell, number};
            setNumber(cell, m_layer.getDefaultNumber());
        }
    }
    if (refused) {
        refuse(refused->first, refused->second);
    }
}

void LayerStore::refuse(Location cell, double number) const {
    throw Error(QStringLiteral("the layer %1 holds values from %2 to %3, so the cell %4 can't be %5")
                    .arg(m_layer.getName(), m_layer.format(m_layer.getRange().minimum),
                         m_layer.format(m_layer.getRange().maximum), cell.toString(), host::formatReal(number)));
}

}  // namespace gridworld::detail
