#pragma once

#include <gridworld/detail/compass.h>
#include <gridworld/export.h>

#include <QString>
#include <QVarLengthArray>

#include <compare>
#include <iosfwd>

/// The framework: everything that an actor, a world or a program around them is written with.
namespace gridworld {

/// The address of a cell. Rows grow southward and columns eastward.
///
/// Directions and turns are whole degrees clockwise from north, so they can be added.
class GRIDWORLD_EXPORT Location {
public:
    static constexpr int NORTH = 0;        ///< Toward smaller rows.
    static constexpr int NORTHEAST = 45;   ///< Between north and east.
    static constexpr int EAST = 90;        ///< Toward larger columns.
    static constexpr int SOUTHEAST = 135;  ///< Between south and east.
    static constexpr int SOUTH = 180;      ///< Toward larger rows.
    static constexpr int SOUTHWEST = 225;  ///< Between south and west.
    static constexpr int WEST = 270;       ///< Toward smaller columns.
    static constexpr int NORTHWEST = 315;  ///< Between north and west.

    static constexpr int AHEAD = 0;          ///< No turn.
    static constexpr int LEFT = -90;         ///< A quarter turn to the left.
    static constexpr int RIGHT = 90;         ///< A quarter turn to the right.
    static constexpr int HALF_LEFT = -45;    ///< An eighth of a turn to the left.
    static constexpr int HALF_RIGHT = 45;    ///< An eighth of a turn to the right.
    static constexpr int HALF_CIRCLE = 180;  ///< About face.
    static constexpr int FULL_CIRCLE = 360;  ///< All the way round.

    /// The cell (0, 0).
    constexpr Location() = default;
    /// The cell in @p row and @p col.
    constexpr Location(int row, int col) : m_row(row), m_col(col) {}

    /// The row.
    constexpr int getRow() const { return m_row; }
    /// The column.
    constexpr int getCol() const { return m_col; }

    /// The touching cell in the compass direction nearest to @p direction, which may be any number.
    constexpr Location getAdjacentLocation(int direction) const {
        const detail::CompassStep step = detail::stepToward(direction);
        // The sums are unsigned, so that the largest int wraps round (to a cell on no grid) instead of overflowing.
        return {static_cast<int>(static_cast<unsigned>(m_row) + static_cast<unsigned>(int{step.rows})),
                static_cast<int>(static_cast<unsigned>(m_col) + static_cast<unsigned>(int{step.cols}))};
    }

    /// The compass direction, a multiple of 45, that points most nearly at @p target. If the target is this cell, the
    /// result is east. Grid::getDirectionToward() also knows the short way round a torus.
    int getDirectionToward(Location target) const;

    /// For example "(3, 4)".
    QString toString() const;

    /// Locations are ordered by row, then column.
    friend constexpr auto operator<=>(const Location& left, const Location& right) = default;

private:
    int m_row = 0;
    int m_col = 0;
};

/// Writes Location::toString().
GRIDWORLD_EXPORT std::ostream& operator<<(std::ostream& stream, Location location);

/// A list of cells, used like a std::vector. It holds up to eight without allocating memory.
using LocationList = QVarLengthArray<Location, 8>;

}  // namespace gridworld

/// @cond INTERNAL
Q_DECLARE_TYPEINFO(gridworld::Location, Q_PRIMITIVE_TYPE);
/// @endcond
