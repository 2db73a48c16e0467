#pragma once

#include <gridworld/actor.h>
#include <gridworld/flower.h>
#include <gridworld/rock.h>
#include <gridworld/world.h>

namespace gridworld {

/// An actor that walks straight ahead, leaves flowers, and turns when it is blocked.
class GRIDWORLD_EXPORT Bug : public Actor {
    Q_GADGET

public:
    /// A red bug.
    Bug() : Bug(Color::RED) {}
    /// A bug of the given @p color.
    explicit Bug(Color color) : Actor(color) {}

    /// Moves if it can, and otherwise turns.
    void act() override;

    /// Whether the cell ahead is valid, and is empty or holds a Flower. False outside a grid.
    Q_INVOKABLE virtual bool canMove() const;

    /// Goes to the cell ahead, or leaves the grid if that is not valid, and leaves a Flower of its own colour
    /// where it stood.
    Q_INVOKABLE virtual void move();

    /// Turns 45 degrees to the right.
    Q_INVOKABLE virtual void turn();

    Appearance getAppearance() const override;
};

}  // namespace gridworld
