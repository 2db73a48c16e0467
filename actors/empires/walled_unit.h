#pragma once

#include "further_rules.h"

#include <gridworld/critter.h>

#include <optional>

namespace empires {

/// A unit that holds a side, and can be besieged if the rules give it walls. Without walls, any hit destroys it.
class GRIDWORLD_ACTORS_EXPORT WalledUnit : public gridworld::Critter {
    Q_GADGET
    Q_CLASSINFO("internals", "siegeDamage firstTakenFrom")
    Q_PROPERTY(double siegeDamage READ getSiegeDamage WRITE setSiegeDamage)
    Q_PROPERTY(std::optional<gridworld::Color> firstTakenFrom READ getFirstTakenFrom WRITE setFirstTakenFrom)

public:
    using Critter::Critter;

    /// Always true. A unit's colour says which empire it belongs to.
    bool holdsSide() const override { return true; }

    /// Leaves the hit to the rules of sieges.
    void takeHit(const gridworld::Hit& hit) override { further_rules::defend(*this, hit); }

    /// The points of its walls that are broken.
    double getSiegeDamage() const { return m_siegeDamage; }
    /// Sets what getSiegeDamage() returns.
    void setSiegeDamage(double points) { m_siegeDamage = points; }

    /// The side that held it until it first changed hands, if it has.
    std::optional<gridworld::Color> getFirstTakenFrom() const { return m_firstTakenFrom; }
    /// Sets what getFirstTakenFrom() returns.
    void setFirstTakenFrom(std::optional<gridworld::Color> side) { m_firstTakenFrom = side; }

private:
    double m_siegeDamage = 0;
    std::optional<gridworld::Color> m_firstTakenFrom;
};

}  // namespace empires
