#pragma once

// Harvest: steer the picker to every flower. The whole game is in the world, so it can be undone and saved.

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
void sow(gridworld::World& world);

/// A new field. The same @p seed gives the same field.
gridworld::World makeField(std::uint64_t seed);

/// The arrow keys walk the picker, and N starts a new game.
void steer(gridworld::World& world, const QString& key);

/// A click breaks a rock.
void breakRock(gridworld::World& world, gridworld::Location cell);
