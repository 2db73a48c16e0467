#pragma once

#include <gridworld/critter.h>
#include <gridworld/world.h>

namespace empires {

/// The seat of an empire. It never moves or attacks, and raises units of its own colour.
class GRIDWORLD_ACTORS_EXPORT Fortress : public gridworld::Critter {
    Q_GADGET

public:
    /// A red fortress.
    Fortress() : Critter(gridworld::Color::RED) {}
    using Critter::Critter;

    /// If there is room beside it, holds one draw against the running sum of the chances for a foot
    /// soldier, a horseman, an archer and a peasant, and may spawn() that unit.
    void act() override;

    /// True: a unit's colour is its empire.
    bool holdsSide() const override { return true; }

    gridworld::Appearance getAppearance() const override;

protected:
    /// Adds a @p Unit of this colour in one of the empty cells of @p room, as `fortress.placement` says.
    /// The unit's class needs a constructor that takes a colour.
    template <class Unit>
    Unit& spawn(const gridworld::LocationList& room) {
        const Post post = choosePost(room);
        Unit& unit = getWorld().add<Unit>(post.cell, getColor());
        unit.setDirection(post.direction);
        return unit;
    }

private:
    struct Post {
        gridworld::Location cell;
        int direction = gridworld::Location::NORTH;
    };

    Post choosePost(const gridworld::LocationList& room);
};

}  // namespace empires
