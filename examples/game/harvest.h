#pragma once

// Harvest: steer the picker to every flower. All of the game's state is in the world, so it can be undone and saved.

#include <gridworld/gridworld.h>

/// The player's piece. It moves only when a key is pressed.
class Picker : public gridworld::Bug {
    Q_GADGET
    Q_PROPERTY(int moves MEMBER m_moves)

public:
    void act() override {}

    /// Faces @p direction and goes one cell if it can, picking any flower there.
    void walk(int direction);

private:
    int m_moves = 0;
};

/// Clears @p world, and adds a picker, flowers and rocks.
void startNewGame(gridworld::World& world);

/// Returns a world with a new game in it. The same @p seed gives the same game.
gridworld::World makeField(std::uint64_t seed);

/// Handles a key press. The arrow keys move the picker, and N starts a new game.
void steer(gridworld::World& world, const QString& key);

/// Handles a click. It removes the rock in @p cell, if there is one.
void breakRock(gridworld::World& world, gridworld::Location cell);
