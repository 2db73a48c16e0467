#pragma once

#include "further_rules.h"

#include <gridworld/critter.h>

namespace empires {

/// A unit that holds a side, and wanders as a Critter does unless it is in an army.
class GRIDWORLD_ACTORS_EXPORT RoamingUnit : public gridworld::Critter {
    Q_GADGET
    Q_CLASSINFO("internals", "inArmy")
    Q_PROPERTY(bool inArmy READ isInArmy WRITE setInArmy)

public:
    using Critter::Critter;

    /// Always true. A unit's colour says which empire it belongs to.
    bool holdsSide() const override { return true; }

    /// Picks one of @p locations at random or, in an army, the one that the rules order.
    gridworld::Location selectMoveLocation(const gridworld::LocationList& locations) override {
        if (m_isInArmy) [[unlikely]] {
            return further_rules::chooseByOrders(*this, locations);
        }
        return Critter::selectMoveLocation(locations);
    }

    /// Whether it has been sent off with an army.
    bool isInArmy() const { return m_isInArmy; }
    /// Sets what isInArmy() returns.
    void setInArmy(bool isInArmy) { m_isInArmy = isInArmy; }

private:
    bool m_isInArmy = false;
};

}  // namespace empires
