#pragma once

#include "roaming_unit.h"

namespace empires {

/// A unit that wanders, and shoots at the enemies beside it.
class GRIDWORLD_ACTORS_EXPORT Archer : public RoamingUnit {
    Q_GADGET

public:
    /// The health that an arrow takes from an actor that has any.
    static constexpr double DAMAGE = 10;

    /// A red archer.
    Archer() : RoamingUnit(gridworld::Color::RED) {}
    using RoamingUnit::RoamingUnit;

    /// Shoots at the enemies among @p actors, and hits each with the probability `archer.hit`. It uses one random
    /// number for every actor in the list, enemy or not.
    void processActors(const gridworld::ActorList& actors) override;

    gridworld::Appearance getAppearance() const override;
};

}  // namespace empires
