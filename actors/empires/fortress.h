#pragma once

#include "walled_unit.h"

#include <gridworld/world.h>

namespace empires {

/// The stronghold of an empire. It never moves or attacks, and creates units of its own colour.
class GRIDWORLD_ACTORS_EXPORT Fortress : public WalledUnit {
    Q_GADGET

public:
    /// A red fortress.
    Fortress() : WalledUnit(gridworld::Color::RED) {}
    using WalledUnit::WalledUnit;

    /// If a neighbouring cell is empty, uses one random number to pick at most one unit (a foot soldier, a horseman, an
    /// archer or a peasant), and calls spawn() for it.
    void act() override;

    gridworld::Appearance getAppearance() const override;

    /// Where a new unit appears.
    struct SpawnPoint {
        gridworld::Location cell;                    ///< Its cell.
        int direction = gridworld::Location::NORTH;  ///< Its heading.
    };

    /// Chooses one of the empty cells of @p room, as `fortress.placement` says.
    SpawnPoint chooseSpawnPoint(const gridworld::LocationList& room);

protected:
    /// Adds a @p Unit of this colour in one of the empty cells of @p room, as `fortress.placement` says.
    /// The unit's class needs a constructor that takes a colour.
    template <class Unit>
    Unit& spawn(const gridworld::LocationList& room) {
        const SpawnPoint point = chooseSpawnPoint(room);
        Unit& unit = getWorld().add<Unit>(point.cell, getColor());
        unit.setDirection(point.direction);
        return unit;
    }
};

}  // namespace empires
