#pragma once

#include <gridworld/actor.h>

namespace gridworld {

/// What a Bug leaves behind. It darkens as it ages.
class GRIDWORLD_EXPORT Flower : public Actor {
    Q_GADGET

public:
    /// A pink flower.
    Flower() : Flower(Color::PINK) {}
    /// A flower of the given @p color.
    explicit Flower(Color color) : Actor(color) { m_actorData.set(detail::ActorData::IsFlower); }

    /// Darkens each channel to 95%, rounded down.
    void act() override;
    Appearance getAppearance() const override;
};

}  // namespace gridworld
