#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <gridworld/cell_layer.h>
#include <gridworld/export.h>
#include <gridworld/location.h>

#include <QByteArray>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <type_traits>
#include <vector>

namespace gridworld::detail {

/// How a value of a CellLayer<T> is stored.
template <class T>
using StoredValue = std::conditional_t<std::same_as<T, double> || std::same_as<T, int>, T, std::uint8_t>;

/// The values that one world has for one CellLayer.
///
/// The cells of the grid's rows and columns, which are called its area here, are kept in row order and cut into chunks.
/// A chunk is a QByteArray, so copies of the store share it until one of them writes to it. On an unbounded grid, cells
/// outside the area are kept in short strips, which are made as they are needed.
class GRIDWORLD_EXPORT LayerStore {
public:
    static constexpr std::size_t CHUNK_CELLS = 4096;
    static constexpr int STRIP_CELLS = 64;

    /// @throws Error if the layer's declaration is impossible.
    LayerStore(AnyCellLayer layer, int rows, int cols);

    const AnyCellLayer& layer() const { return m_layer; }
    bool hasArea(int rows, int cols) const { return m_rows == rows && m_cols == cols; }
    std::int64_t cellCount() const { return (std::int64_t{m_rows} * m_cols) + (std::ssize(m_strips) * STRIP_CELLS); }

    bool isInArea(Location cell) const {
        return static_cast<unsigned>(cell.getRow()) < static_cast<unsigned>(m_rows) &&
               static_cast<unsigned>(cell.getCol()) < static_cast<unsigned>(m_cols);
    }

    /// get() and set() take a cell of the area. getNumber() and setNumber() take any cell.
    template <class T>
    T get(Location cell) const {
        const std::size_t index = indexOf(cell);
        return static_cast<T>(valuesIn<T>(m_chunks[index / CHUNK_CELLS])[index % CHUNK_CELLS]);
    }

    template <class T>
    void set(Location cell, T value) {
        if (!allows(value)) [[unlikely]] {
            setNumber(cell, static_cast<double>(value));
            return;
        }
        const std::size_t index = indexOf(cell);
        if (QByteArray& chunk = m_chunks[index / CHUNK_CELLS]; chunk.isDetached() || get<T>(cell) != value) {
            writableValuesIn<T>(chunk)[index % CHUNK_CELLS] = static_cast<StoredValue<T>>(value);
        }
    }

    /// Copies the values of one @p row of the area to @p out.
    template <class T>
    void readRow(int row, StoredValue<T>* out) const {
        forEachPieceOf(row, [&](std::size_t chunk, std::size_t offset, std::size_t col, std::size_t length) {
            std::copy_n(valuesIn<T>(m_chunks[chunk]) + offset, length, out + col);
        });
    }

    /// Replaces one @p row of the area. The layer must allow all the @p values.
    template <class T>
    void writeRow(int row, const StoredValue<T>* values) {
        forEachPieceOf(row, [&](std::size_t chunk, std::size_t offset, std::size_t col, std::size_t length) {
            QByteArray& block = m_chunks[chunk];
            // A chunk that comes out the same stays shared.
            if (block.isDetached() || !std::equal(values + col, values + col + length, valuesIn<T>(block) + offset)) {
                std::copy_n(values + col, length, writableValuesIn<T>(block) + offset);
            }
        });
    }

    double getNumber(Location cell) const;
    /// A real number that rounding has taken just past an end of the range is stored as that end.
    /// @throws Error if the layer doesn't allow @p number, or there would be too many strips.
    void setNumber(Location cell, double number);

    /// Calls `visit(cell, value)` for the cells of the area in row order, and then for those outside it that don't have
    /// the default value.
    template <class T, class Visit>
    void forEach(Visit visit) const {
        for (std::size_t chunk = 0; chunk < m_chunks.size(); ++chunk) {
            forEachRowOf(chunk, [&](Location first, std::size_t offset, int length) {
                const StoredValue<T>* const row = valuesIn<T>(m_chunks[chunk]) + offset;
                for (int index = 0; index < length; ++index) {
                    visit(Location(first.getRow(), first.getCol() + index), static_cast<T>(row[index]));
                }
            });
        }
        for (const Location cell : cellsOutsideArea()) {
            visit(cell, valueOfNumber<T>(getNumber(cell)));
        }
    }

    /// Gives each cell that forEach() visits the value `update(cell, value)`.
    template <class T, class Update>
    void transform(Update update) {
        for (std::size_t chunk = 0; chunk < m_chunks.size(); ++chunk) {
            // A chunk that comes out the same stays shared.
            const QByteArray shared = m_chunks[chunk].isDetached() ? QByteArray() : m_chunks[chunk];
            StoredValue<T>* const values = writableValuesIn<T>(m_chunks[chunk]);
            forEachRowOf(chunk, [&](Location first, std::size_t offset, int length) {
                transformRow<T>(values + offset, first, length, update);
            });
            if (m_chunks[chunk] == shared) {
                m_chunks[chunk] = shared;
            }
        }
        for (const Location cell : cellsOutsideArea()) {
            setNumber(cell, static_cast<double>(static_cast<T>(update(cell, valueOfNumber<T>(getNumber(cell))))));
        }
    }

    /// Calls `visit(first, length, number)`, in row order, for each run of cells in one row that have the same value,
    /// unless that is the default.
    void forEachRun(const std::function<void(Location first, int length, double number)>& visit) const;
    /// Calls @p visit with the memory of each chunk and strip. Stores that share one give the same address for it.
    void forEachBlock(const std::function<void(QByteArrayView block)>& visit) const;
    /// The memory that the store uses besides those blocks.
    std::size_t ownBytes() const;

private:
    template <class T>
    static const StoredValue<T>* valuesIn(const QByteArray& block) {
        return reinterpret_cast<const StoredValue<T>*>(block.constData());
    }
    template <class T>
    static StoredValue<T>* writableValuesIn(QByteArray& block) {
        return reinterpret_cast<StoredValue<T>*>(block.data());
    }

    std::size_t indexOf(Location cell) const {
        return (static_cast<std::size_t>(cell.getRow()) * static_cast<std::size_t>(m_cols)) +
               static_cast<std::size_t>(cell.getCol());
    }

    template <class T>
    bool allows(T value) const {
        if constexpr (std::same_as<T, double>) {
            return value >= m_layer.getRange().minimum && value <= m_layer.getRange().maximum;
        } else {
            return static_cast<unsigned>(value) - m_leastInteger <= m_integerSpan;
        }
    }

    /// Calls `visit(firstCell, offsetInChunk, length)` for the part of each row that lies in @p chunk.
    template <class Visit>
    void forEachRowOf(std::size_t chunk, Visit visit) const {
        const auto cols = static_cast<std::size_t>(m_cols);
        const std::size_t begin = chunk * CHUNK_CELLS;
        const std::size_t end = std::min(begin + CHUNK_CELLS, static_cast<std::size_t>(m_rows) * cols);
        for (std::size_t index = begin; index < end;) {
            const std::size_t length = std::min(cols - (index % cols), end - index);
            visit(Location(static_cast<int>(index / cols), static_cast<int>(index % cols)), index - begin,
                  static_cast<int>(length));
            index += length;
        }
    }

    /// Calls `visit(chunk, offsetInChunk, firstCol, length)` for the part of @p row that lies in each chunk.
    template <class Visit>
    void forEachPieceOf(int row, Visit visit) const {
        const auto cols = static_cast<std::size_t>(m_cols);
        for (std::size_t col = 0; col < cols;) {
            const std::size_t index = indexOf({row, 0}) + col;
            const std::size_t length = std::min(cols - col, CHUNK_CELLS - (index % CHUNK_CELLS));
            visit(index / CHUNK_CELLS, index % CHUNK_CELLS, col, length);
            col += length;
        }
    }

    /// The range is checked only after the loop, so that the compiler can update several cells at once.
    template <class T, class Update>
    void transformRow(StoredValue<T>* values, Location first, int length, Update& update) {
        const Range range = m_layer.getRange();
        // Moving the range to the bottom of the ints makes the test a signed comparison, which vector units have.
        constexpr unsigned SIGN_BIT = 1U << 31U;
        const unsigned shift = SIGN_BIT - m_leastInteger;
        const auto greatest = static_cast<int>(SIGN_BIT + m_integerSpan);
        unsigned anyRefused = 0;
        const auto updateCell = [&](int index) {
            const T value = update(Location(first.getRow(), first.getCol() + index), static_cast<T>(values[index]));
            values[index] = static_cast<StoredValue<T>>(value);
            if constexpr (std::same_as<T, double>) {
                anyRefused |=
                    static_cast<unsigned>(!(value >= range.minimum)) | static_cast<unsigned>(value > range.maximum);
            } else {
                // NOLINTNEXTLINE(modernize-use-integer-sign-comparison): the sum is meant to wrap round.
                anyRefused |= static_cast<int>(static_cast<unsigned>(value) + shift) > greatest ? ~0U : 0U;
            }
        };
        try {
            int index = 0;
            if constexpr (std::same_as<T, int>) {
                // Below -O3, GCC uses vector instructions only for a loop that it knows to leave no cells over.
                for (const int evenLength = length & ~3; index < evenLength; ++index) {
                    updateCell(index);
                }
            }
            for (; index < length; ++index) {
                updateCell(index);
            }
        } catch (...) {
            requireAllowed(first, length);
            throw;
        }
        if (anyRefused != 0) [[unlikely]] {
            requireAllowed(first, length);
        }
    }

    /// Corrects rounding in these cells of one row, as setNumber() does.
    /// @throws Error if any of them still holds a value that isn't allowed. Those cells get the default.
    void requireAllowed(Location first, int length);
    [[noreturn]] void refuse(Location cell, double number) const;
    std::vector<Location> cellsOutsideArea() const;
    QByteArray blankBlock(std::size_t cells) const;
    double numberIn(const QByteArray& block, std::size_t index) const;
    void putNumberIn(QByteArray& block, std::size_t index, double number) const;

    AnyCellLayer m_layer;
    int m_rows;
    int m_cols;
    // The range of a layer of whole numbers or choices. They are unsigned, so that one comparison tests both ends.
    unsigned m_leastInteger = 0;
    unsigned m_integerSpan = 0;
    std::vector<QByteArray> m_chunks;
    std::map<Location, QByteArray> m_strips;  ///< By their first cell, whose column is a multiple of STRIP_CELLS.
};

}  // namespace gridworld::detail
