#pragma once

#include <gridworld/actor.h>

#include <QPoint>
#include <QString>

#include <limits>

/// The characters of a role-playing game, which work on a grid or with none.
namespace p1 {

/// What sets one type of character apart from the others.
struct Traits {
    QString type;                                      ///< What the type is called, such as "Archer".
    int longestMove = 0;                               ///< The greatest distance of one move.
    int range = 0;                                     ///< The greatest straight-line distance of an attack.
    int strength = 0;                                  ///< The health points that an attack takes.
    gridworld::Cause weapon = gridworld::Cause::Blow;  ///< How an attack is shown.
    QString sprite;                                    ///< The path of its picture, facing right.
};

/// A named character with health points and a position (x, y), where y grows northward.
///
/// Everything but act() works with no grid at all, over the whole range of int. In a grid, the position follows the
/// Location: x is the column, and y counts up from the bottom row, or is -row if the grid is unbounded.
class GRIDWORLD_ACTORS_EXPORT GameCharacter : public gridworld::Actor {
    Q_GADGET
    Q_CLASSINFO("internals", "x y")
    Q_PROPERTY(QString name READ getName WRITE setName)
    Q_PROPERTY(int healthPoints READ getHealthPoints WRITE setHealthPoints)
    Q_PROPERTY(int x READ getX STORED false)
    Q_PROPERTY(int y READ getY STORED false)
    Q_PROPERTY(int detour MEMBER m_detour WRITE setDetour DESIGNABLE false)

public:
    /// The health points that a character starts with.
    static constexpr int FULL_HEALTH = 100;
    /// The fewest health points with which a character can still move and attack.
    static constexpr int LEAST_ACTIVE_HEALTH = 10;
    /// The Traits::longestMove of a type that has no limit.
    static constexpr int ANY_DISTANCE = std::numeric_limits<int>::max();

    /// Moves @p distance cells in @p direction, unless the character is inactive. It stops at the limits of int, and in
    /// a grid it stops before an edge or an occupied cell.
    /// @param direction N, S, E or W, in either case. Any other character does nothing.
    /// @param distance It is clamped to the range from 0 to Traits::longestMove.
    Q_INVOKABLE void move(char direction, int distance);

    /// Hits @p target for Traits::strength health points, even if the target is on the same side.
    /// @return False, with nothing done, if the target is out of range or the attacker is inactive.
    Q_INVOKABLE bool attack(gridworld::Actor& target);

    /// The traits of the character's type. They must outlive the call, so return a `static const Traits`.
    virtual const Traits& getTraits() const = 0;

    /// The name.
    const QString& getName() const { return m_name; }
    /// Changes the name.
    void setName(const QString& name) { m_name = name; }

    /// The health points, which are never negative.
    int getHealthPoints() const { return m_healthPoints; }
    /// Changes the health points, which may make the character inactive or active again.
    /// @throws Error if @p healthPoints is negative.
    void setHealthPoints(int healthPoints);

    /// Whether the character can move and attack, which takes at least #LEAST_ACTIVE_HEALTH health points.
    Q_INVOKABLE bool isActive() const { return m_healthPoints >= LEAST_ACTIVE_HEALTH; }

    /// The x coordinate, which grows eastward. A character that is removed from a grid keeps its last position.
    int getX() const { return getPosition().x(); }
    /// The y coordinate, which grows northward.
    int getY() const { return getPosition().y(); }

    /// For example `Name: Robin, Type: Archer, Health points: 100, Position: (3, 4)`.
    QString toString() const override;

    // The remaining public functions connect a character to the framework.

    /// Attacks the nearest actor of another side if it is in range, or else makes one move toward it, round any
    /// obstacles. The character stays where it is if it is inactive, or has no target or no path to it.
    void act() override;

    /// Subtracts the damage, rounded to a whole number, from the health points, but not below 0. A character that is
    /// already inactive is removed from the grid instead, unless the attacker is also a GameCharacter.
    void takeHit(const gridworld::Hit& hit) override;

    /// True while the character is active. Characters of the same colour are one party.
    bool holdsSide() const override { return isActive(); }

    gridworld::Appearance getAppearance() const override;

protected:
    /// A character of the given @p color called @p name, at (@p x, @p y), in full health.
    GameCharacter(QString name, int x, int y, gridworld::Color color);

    /// Gives the character a name such as "Archer 7", if it has none.
    void addedToWorld() override;
    /// Remembers the character's last position in the grid.
    void leavingGrid() override;

private:
    QPoint getPosition() const;
    bool isInRange(const gridworld::Actor& target) const;
    void pursue(gridworld::Location target);
    void walk(int heading, int distance);
    void setDetour(int detour);

    QString m_name;
    /// The position while it is in no grid.
    QPoint m_position;
    int m_healthPoints = FULL_HEALTH;
    /// How many steps the character has moved away from its target to get round an obstacle, and not yet regained. It
    /// searches that much further ahead, so that it doesn't turn back into a deep dead end.
    int m_detour = 0;
};

}  // namespace p1
