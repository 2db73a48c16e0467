#pragma once

#include <gridworld/files.h>

#include <QMetaProperty>

#include <cstdint>
#include <deque>
#include <optional>

namespace gridworld::host {

/// Holds the rows of an actor table until they are placed in a world. The world can't be created sooner, because its
/// size may depend on the last row.
class ActorTable {
public:
    struct Row {
        std::int64_t line = 0;
        const ActorType* type = nullptr;
        Location location;
        std::optional<Color> color;
        std::optional<int> direction;
    };

    /// @throws Error if @p grid gives a size that no grid can have.
    ActorTable(QString fileName, TableGrid grid);

    /// @throws Error if the row's cell is outside the grid, or the table is past a limit.
    void add(const Row& row);
    /// Gives the row that was added last a value for @p property, which is writable.
    void addProperty(const QMetaProperty& property, QStringView text);

    /// Call it after the last add().
    /// @throws Error, with both lines, if two occupants have the same cell.
    void checkCellsDiffer() const;

    /// The grid that was asked for, grown to hold the rows if no size was given.
    const GridShape& shape() const { return m_shape; }

    /// Makes the actors, and leaves the generator of @p world as it was.
    /// @throws Error, with the line, if an actor refuses a value. Earlier rows have then been placed.
    void placeIn(World& world, const FileObserver& observer) const;

private:
    /// The value that one row gives to one property.
    struct Setting {
        std::uint32_t row;
        int propertyIndex;
        qsizetype textEnd;  ///< Where the value's text ends in m_settingTexts.
    };

    void makeRoomFor(Location cell);

    QString m_fileName;
    TableGrid m_grid;
    GridShape m_shape;
    // A deque grows without holding two copies of itself, which matters near the limit of actors.
    std::deque<Row> m_rows;
    std::deque<Setting> m_settings;
    QString m_settingTexts;
};

}  // namespace gridworld::host
