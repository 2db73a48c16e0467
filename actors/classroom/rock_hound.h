#pragma once

#include <gridworld/critter.h>

namespace classroom {

/// A critter that eats rocks and nothing else.
class GRIDWORLD_ACTORS_EXPORT RockHound : public gridworld::Critter {
    Q_GADGET

public:
    using Critter::Critter;

    /// Removes the rocks among @p actors.
    void processActors(const gridworld::ActorList& actors) override;

    gridworld::Appearance getAppearance() const override;
};

}  // namespace classroom
