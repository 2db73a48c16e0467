#pragma once

#include <gridworld/critter.h>

namespace empires {

/// A unit that wanders, and shoots at the enemies beside it.
class GRIDWORLD_ACTORS_EXPORT Archer : public gridworld::Critter {
    Q_GADGET

public:
    /// The health that an arrow takes from an actor that has any.
    static constexpr double DAMAGE = 10;

    /// A red archer.
    Archer() : Critter(gridworld::Color::RED) {}
    using Critter::Critter;

    /// Draws once for each of @p actors, friend or foe, and hits an enemy by the chance `archer.hit`.
    void processActors(const gridworld::ActorList& actors) override;

    /// True: a unit's colour is its empire.
    bool holdsSide() const override { return true; }

    gridworld::Appearance getAppearance() const override;
};

}  // namespace empires
