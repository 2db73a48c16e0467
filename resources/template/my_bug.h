#pragma once

#include <gridworld/gridworld.h>

/// A bug that walks a few cells and then turns.
class MyBug : public gridworld::Bug {
    // These lines let the window show and edit the members, and keep them in files and through a reload.
    Q_GADGET
    Q_PROPERTY(int sideLength MEMBER m_sideLength)
    Q_PROPERTY(int steps MEMBER m_steps)

public:
    // Bug's constructors: MyBug() is red, and MyBug(color) is any colour.
    using Bug::Bug;

    /// Called once in every step of the world.
    void act() override;

    /// Q_INVOKABLE puts a function in the menu of the bug's cell.
    Q_INVOKABLE void turnAround();

    /// Chooses the picture. Without this, it would look like any Bug.
    gridworld::Appearance getAppearance() const override;

private:
    int m_sideLength = 3;  ///< How far it walks before it turns.
    int m_steps = 0;       ///< How far it has walked since it last turned.
};
