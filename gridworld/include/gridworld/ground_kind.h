#pragma once

#include <gridworld/color.h>
#include <gridworld/export.h>

#include <QString>

#include <cstdint>
#include <utility>

namespace gridworld {

namespace detail {
struct WorldAccess;
}

/// What a cell is made of. See Grid::getGround() and Grid::setGround().
///
/// To add a kind of your own, declare it once and register it:
/// @code
/// inline const GroundKind lava{"lava", '!', Color::ORANGE, GroundKind::Blocked, "Nobody can cross it."};
/// registry.addGroundKind(lava);
/// @endcode
class GRIDWORLD_EXPORT GroundKind {
public:
    /// Whether actors can stand on a kind of ground.
    enum Passage : std::uint8_t {
        Walkable,  ///< They can.
        Blocked,   ///< They can't. Such a cell is not valid, like one past the edge of the grid.
    };

    static const GroundKind PLAIN;     ///< `.` in a text map. Every cell starts as this.
    static const GroundKind FOREST;    ///< `f`
    static const GroundKind FORD;      ///< `=`
    static const GroundKind WATER;     ///< `~`, which is blocked.
    static const GroundKind MOUNTAIN;  ///< `^`, which is blocked.
    static const GroundKind SEA_LANE;  ///< `:`

    /// A kind that text maps write as @p symbol, and that is drawn in @p color.
    GroundKind(QString name, char symbol, Color color, Passage passage, QString description)
        : m_symbol(symbol),
          m_passage(passage),
          m_color(color),
          m_declaredName(name),
          m_name(std::move(name)),
          m_description(std::move(description)) {}

    /// Its name in the window and in files.
    const QString& getName() const { return m_name; }
    /// Its character in a text map.
    char getSymbol() const { return m_symbol; }
    /// Its colour on the map.
    Color getColor() const { return m_color; }
    /// Whether actors can stand on it.
    bool isWalkable() const { return m_passage == Walkable; }
    /// A sentence that explains it to users.
    const QString& getDescription() const { return m_description; }

    /// Two kinds are equal if they were declared with the same name, symbol, colour and passage.
    friend bool operator==(const GroundKind& left, const GroundKind& right) {
        return left.m_symbol == right.m_symbol && left.m_passage == right.m_passage && left.m_color == right.m_color &&
               left.m_declaredName == right.m_declaredName;
    }

private:
    friend struct detail::WorldAccess;

    char m_symbol;
    Passage m_passage;
    Color m_color;
    QString m_declaredName;  ///< Unlike m_name, it stays as it is if a user's kind takes the name.
    QString m_name;
    QString m_description;
};

}  // namespace gridworld
