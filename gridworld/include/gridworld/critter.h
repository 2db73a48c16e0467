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

    /// The actors to deal with: a Critter's neighbours.
    Q_INVOKABLE virtual gridworld::ActorList getActors() const;

    /// Deals with @p actors. A Critter eats all but rocks and critters.
    virtual void processActors(const ActorList& actors);

    /// The cells that it could go to: a Critter's empty neighbours.
    Q_INVOKABLE virtual gridworld::LocationList getMoveLocations() const;

    /// Chooses among @p locations. A Critter picks at random, and chooses its own cell if there are none.
    virtual Location selectMoveLocation(const LocationList& locations);

    /// Goes to @p location. A Critter doesn't turn.
    Q_INVOKABLE virtual void makeMove(gridworld::Location location);

    Appearance getAppearance() const override;
};

}  // namespace gridworld
