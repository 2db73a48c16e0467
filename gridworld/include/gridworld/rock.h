#pragma once

#include <gridworld/actor.h>

namespace gridworld {

/// An obstacle: it does nothing, and no hit harms it.
class GRIDWORLD_EXPORT Rock : public Actor {
    Q_GADGET

public:
    /// A black rock.
    Rock() : Rock(Color::BLACK) {}
    /// A rock of the given @p color.
    explicit Rock(Color color) : Actor(color) { m_actorData.set(detail::ActorData::IsRock); }

    /// Does nothing.
    void act() override;
    /// Ignores the hit.
    void takeHit(const Hit& hit) override;
    Appearance getAppearance() const override;
};

}  // namespace gridworld
