#pragma once

#include <gridworld/critter.h>

namespace classroom {

/// A critter that takes the colour of a neighbour, and faces where it goes.
class GRIDWORLD_ACTORS_EXPORT ChameleonCritter : public gridworld::Critter {
    Q_GADGET

public:
    using Critter::Critter;

    /// Picks one of @p actors, if there are any, and takes its colour.
    void processActors(const gridworld::ActorList& actors) override;
    /// Turns toward @p location, then goes there.
    void makeMove(gridworld::Location location) override;

    gridworld::Appearance getAppearance() const override;
};

}  // namespace classroom
