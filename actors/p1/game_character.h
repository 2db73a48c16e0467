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
/// Everything but act() works with no grid at all, over the whole range of int. In a grid, the position
/// follows the Location: x is the column, and y counts up from the bottom row, or is -row if there is none.
class GRIDWORLD_ACTORS_EXPORT GameCharacter : public gridworld::Actor {
    Q_GADGET
    Q_PROPERTY(QString name READ getName WRITE setName)
    Q_PROPERTY(int healthPoints READ getHealthPoints WRITE setHealthPoints)
    Q_PROPERTY(int x READ getX STORED false)
    Q_PROPERTY(int y READ getY STORED false)
    Q_PROPERTY(int detour MEMBER m_detour WRITE setDetour DESIGNABLE false)

public:
    /// The health points that a character starts with.
    static constexpr int FULL_HEALTH = 100;
    /// The fewest health points with which it can still move and attack.
    static constexpr int LEAST_ACTIVE_HEALTH = 10;
    /// The Traits::longestMove of a type that has no limit.
    static constexpr int ANY_DISTANCE = std::numeric_limits<int>::max();

    /// Attacks the nearest actor of another side if it is in range, or else makes one move toward it, round
    /// any obstacles. With no target or no way there, or if it is inactive, it stays.
    void act() override;

    /// Goes @p distance toward @p direction, unless it is inactive. It stops at the limits of int, and in a
    /// grid before an edge or an occupied cell.
    /// @param direction N, S, E or W, in either case. Any other character does nothing.
    /// @param distance More than the longest move counts as that, and less than zero as zero.
    Q_INVOKABLE void move(char direction, int distance);

    /// Hits @p target with its strength, whatever its colour.
    /// @return False, with nothing done, if the target is out of range or the attacker is inactive.
    bool attack(gridworld::Actor& target);

    /// The same, for a @p target chosen with a click from the cell's menu.
    /// @throws Error if it is null.
    Q_INVOKABLE bool attack(gridworld::Actor* target);

    /// The numbers of its type. They must outlive the call, so return a `static const Traits`.
    virtual const Traits& getTraits() const = 0;

    /// The name.
    const QString& getName() const { return m_name; }
    /// Changes the name.
    void setName(const QString& name) { m_name = name; }

    /// The health points, which are never negative.
    int getHealthPoints() const { return m_healthPoints; }
    /// Changes the health points, which may fell or revive it.
    /// @throws Error if @p healthPoints is negative.
    void setHealthPoints(int healthPoints);

    /// Whether it has the #LEAST_ACTIVE_HEALTH that moving and attacking take.
    Q_INVOKABLE bool isActive() const { return m_healthPoints >= LEAST_ACTIVE_HEALTH; }

    /// How far east it is. Once removed from a grid, it keeps its last position.
    int getX() const { return getPosition().x(); }
    /// How far north it is.
    int getY() const { return getPosition().y(); }

    /// Loses the damage, to the nearest whole point and down to 0. One that had already fallen is cleared
    /// from the grid instead, unless the attacker is a character.
    void takeHit(const gridworld::Hit& hit) override;

    /// True while it is active: its colour is its party.
    bool holdsSide() const override { return isActive(); }

    gridworld::Appearance getAppearance() const override;

    /// For example `Name: Robin, Type: Archer, Health points: 100, Position: (3, 4)`.
    QString toString() const override;

protected:
    /// A character of the given @p color called @p name, at (@p x, @p y), in full health.
    GameCharacter(QString name, int x, int y, gridworld::Color color);

    /// Gives it a name such as "Archer 7", if it has none.
    void addedToWorld() override;
    /// Keeps its last position.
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
    /// The ground that it has given up to get round an obstacle, and not yet made good. It looks that much
    /// further ahead, or it would turn back into a dead end that is deeper than its horizon.
    int m_detour = 0;
};

}  // namespace p1
