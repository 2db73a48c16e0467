#pragma once

#include <gridworld/actor.h>
#include <gridworld/flower.h>
#include <gridworld/rock.h>
#include <gridworld/world.h>

namespace gridworld {

/// An actor whose turn is five small steps. Override those, rather than act(), to make a new kind.
class GRIDWORLD_EXPORT Critter : public Actor {
    Q_GADGET

public:
    /// A blue critter.
    Critter() : Critter(Color::BLUE) {}
    /// A critter of the given @p color.
    explicit Critter(Color color) : Actor(color) { m_actorData.set(detail::ActorData::IsCritter); }

    /// Calls getActors(), processActors(), getMoveLocations(), selectMoveLocation() and makeMove(), in that
    /// order. It stops early if processActors() removes the critter itself.
    void act() override;

    /// Returns the actors to process. By default these are the critter's neighbours.
    Q_INVOKABLE virtual gridworld::ActorList getActors() const;

    /// Does something to @p actors. By default it eats (removes) all of them except rocks and critters.
    virtual void processActors(const ActorList& actors);

    /// Returns the cells that the critter could move to. By default these are the empty neighbouring cells.
    Q_INVOKABLE virtual gridworld::LocationList getMoveLocations() const;

    /// Chooses among @p locations. By default it picks at random, and chooses its own cell if there are none.
    virtual Location selectMoveLocation(const LocationList& locations);

    /// Moves to @p location. By default the critter doesn't turn.
    Q_INVOKABLE virtual void makeMove(gridworld::Location location);

    Appearance getAppearance() const override;
};

}  // namespace gridworld
