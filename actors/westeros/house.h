#pragma once

#include "region.h"
#include "rules.h"

#include <gridworld/actor.h>
#include <gridworld/world.h>

#include <QList>

#include <array>
#include <optional>

namespace westeros {

/// The cause of a wound that works slowly.
inline constexpr gridworld::Cause POISON{"poison", gridworld::Color::fromRgb(0x9be564)};

/// A member of a great house. This class has what all houses share: walking, ageing, wounds and children. A subclass
/// says whom its house marries and fights, and how long it lives.
///
/// Everything but moving and having children works with no world at all. The parameters then have their defaults.
class GRIDWORLD_ACTORS_EXPORT House : public gridworld::Actor {
    Q_GADGET
    Q_PROPERTY(QString words READ getWords STORED false)
    Q_PROPERTY(double health READ getHealth WRITE setHealth)
    Q_PROPERTY(int age READ getAge WRITE setAge)
    Q_PROPERTY(double poison READ getPoison STORED false)
    Q_PROPERTY(QList<double> doses READ getDoses WRITE setDoses DESIGNABLE false)

public:
    /// The health of a child, and the most that anyone has.
    static constexpr double FULL_HEALTH = 100;
    /// The number of moves over which a dose of poison works.
    static constexpr int POISON_MOVES = 5;

    /// Moves, and then tries to harm each neighbour that it collides with, clockwise from north. Last, it tries to
    /// reproduce with the first neighbour that is a possible partner.
    void act() override;

    /// Walks ahead and may veer, or turns if it is blocked. Either way, the member ages by one, and loses health for
    /// the move and for any poison. It may die of any of these.
    /// @throws Error unless isInGrid().
    Q_INVOKABLE virtual void move();

    /// Whether this member's cell touches the cell of @p other, at a side or a corner.
    Q_INVOKABLE virtual bool collidesWithHouse(const westeros::House& other) const;

    /// Whether this member's house can have children with the house of @p other. The answer is not random.
    Q_INVOKABLE virtual bool canReproduceWithHouse(const westeros::House& other) const {
        return other.isPartnerInEyesOf(*this);
    }

    /// Whether this member's house attacks the house of @p other. The answer is not random.
    Q_INVOKABLE virtual bool canHarmHouse(const westeros::House& other) const { return other.isFoeInEyesOf(*this); }

    /// May have a child with @p other, depending on a random number. The child belongs to this member's house, and is
    /// placed in an empty neighbouring cell.
    /// @return The child, or null if they can't have one, the chance fails or there is no room.
    Q_INVOKABLE virtual westeros::House* reproduceWithHouse(const westeros::House& other);

    /// If canHarmHouse() is true and both are alive, wounds @p other with the probability getWoundChance().
    Q_INVOKABLE virtual void harmHouse(westeros::House& other);

    /// Whether the member is past its maximum age.
    Q_INVOKABLE virtual bool isOld() const;
    /// Whether its health is 0.
    Q_INVOKABLE virtual bool isDead() const { return m_health == 0; }
    /// Loses all its health and leaves the grid. Every death by wounds, poison or old age comes through here.
    Q_INVOKABLE virtual void die();

    /// The health, from 0 to #FULL_HEALTH.
    double getHealth() const { return m_health; }
    /// Changes the health. At 0 it dies.
    /// @throws Error unless @p health is from 0 to #FULL_HEALTH.
    void setHealth(double health);

    /// The number of moves since its birth.
    int getAge() const { return m_age; }
    /// Changes the age. A member that is made too old dies at its next move.
    /// @throws Error if @p age is negative.
    void setAge(int age);

    /// The health that poison has yet to take.
    double getPoison() const;
    /// Adds a @p dose, which takes that much health in equal parts over the next #POISON_MOVES moves.
    /// @throws Error if the dose is negative or not a number.
    void addPoison(double dose);

    /// The motto of the house.
    virtual QString getWords() const = 0;
    /// The path of its sprite.
    virtual QString getSigil() const = 0;
    /// The greatest age that it lives to, or none if it never grows old, which is the default.
    virtual std::optional<int> getMaxAge() const { return std::nullopt; }
    /// The region that the member tends to return to. By default there is none.
    virtual std::optional<Region> getHomeland() const { return std::nullopt; }
    /// Whether it stands in its homeland.
    Q_INVOKABLE bool isAtHome() const;

    // The remaining public functions connect a member to the framework.

    /// Does nothing: a house keeps its colour.
    void setColor(gridworld::Color /*color*/) override {}
    /// Subtracts the damage from the health. The member dies if none is left.
    void takeHit(const gridworld::Hit& hit) override;
    /// True while the member is alive. Each house is one side.
    bool holdsSide() const override { return !isDead(); }

    gridworld::Appearance getAppearance() const override;

protected:
    /// A member of age 0, in full health. Each house must have a @p color of its own.
    explicit House(gridworld::Color color) : Actor(color) {}

    /// Whether this member's house can have children with that of another member. By default it can't.
    virtual bool isPartner(const House& /*other*/) const { return false; }
    /// Whether this member's house attacks that of another member. By default it doesn't.
    virtual bool isFoe(const House& /*other*/) const { return false; }
    /// Whether the house of @p other can have children with this one. By default @p other decides. A new house
    /// overrides this to be courted by houses that have never heard of it.
    virtual bool isPartnerInEyesOf(const House& other) const { return other.isPartner(*this); }

    /// Whether the house of @p other attacks this one. By default @p other decides.
    virtual bool isFoeInEyesOf(const House& other) const { return other.isFoe(*this); }

    /// Like Actor::parameter(), but a member that is in no world gets the default.
    template <class T>
    T parameter(const gridworld::Parameter<T>& which) const {
        return belongsToWorld() ? Actor::parameter(which) : gridworld::Parameters().get(which);
    }

    /// Adds a newborn of this house to the world, in the empty @p cell. A subclass of one of the six houses should
    /// override it too, to have children of its own class.
    virtual House& addChild(gridworld::Location cell) = 0;

    /// The chance that an attempt on @p foe wounds it. The default is 1.
    virtual double getWoundChance(const House& /*foe*/) const { return 1; }
    /// Deals a wound that takes @p damage from @p foe. By default it is a single blow.
    virtual void wound(House& foe, double damage) { strike(foe, damage, gridworld::Cause::Blow); }

    /// The number of cells that a move from here covers. The default is 1.
    virtual int getStride() const { return 1; }
    /// The health that a move from here takes, or gives if it is negative. The default is `westeros.moveCost`.
    virtual double getMoveCost() const { return parameter(moveCost); }

private:
    bool stepAhead();
    void steer();
    int getDirectionHome() const;
    void growOlder(double cost);
    void loseHealth(double amount, gridworld::Cause cause);
    void dieOf(gridworld::Cause cause);
    double getBirthChance() const;

    QList<double> getDoses() const;
    void setDoses(const QList<double>& doses);

    double m_health = FULL_HEALTH;
    /// What poison will take at each of the coming moves.
    std::array<double, POISON_MOVES> m_doses{};
    int m_age = 0;
    /// It is set only while dieOf() calls die(), so that the window can show the cause.
    const gridworld::Cause* m_causeOfDeath = nullptr;
};

}  // namespace westeros
