#pragma once

#include <gridworld/critter.h>

#include <initializer_list>
#include <span>

namespace classroom {

/// A critter that eats what is in front of it, and walks sideways.
class GRIDWORLD_ACTORS_EXPORT CrabCritter : public gridworld::Critter {
    Q_GADGET

public:
    /// A red crab.
    CrabCritter() : Critter(gridworld::Color::RED) {}
    using Critter::Critter;

    /// The actors ahead, half left and half right.
    gridworld::ActorList getActors() const override;
    /// The empty cells to the left and to the right.
    gridworld::LocationList getMoveLocations() const override;
    /// Goes to @p location. If that is its own cell, it turns left or right at random instead.
    void makeMove(gridworld::Location location) override;

    /// The distinct, valid neighbouring cells that lie at the given @p turns from the way it faces.
    gridworld::LocationList getLocationsInDirections(std::span<const int> turns) const;
    /// An overload for @p turns that are written as a list in braces.
    gridworld::LocationList getLocationsInDirections(std::initializer_list<int> turns) const {
        return getLocationsInDirections(std::span(turns));
    }

    gridworld::Appearance getAppearance() const override;
};

}  // namespace classroom
