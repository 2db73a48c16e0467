#pragma once

#include <gridworld/world.h>

namespace realms {

/// The number of revolts so far. Each halves the chance of the next.
extern const gridworld::WorldVariable<int> revoltCount;

/// Applies the rule `empire.revolt`.
extern const gridworld::StepPhase revolts;

/// The least and the greatest percentage of something.
struct PercentRange {
    int least;
    int greatest;
};

/// Draws a whole number that is a part of @p count, within @p range as far as that has one.
int drawPartOf(int count, PercentRange range, gridworld::Random& random);

/// All actors, with the nearest to @p origin first.
std::vector<gridworld::Actor*> listByDistance(gridworld::World& world, gridworld::Location origin);

/// Gives the first @p fortresses of @p empire among @p actors to @p rebels, with every unit of it that comes before the
/// next fortress.
void secede(const std::vector<gridworld::Actor*>& actors, gridworld::Color empire, gridworld::Color rebels,
            int fortresses);

/// Makes a far province of @p empire a new side.
/// @throws Error if the empire has fewer than two fortresses.
void startRevolt(gridworld::World& world, gridworld::Color empire);

}  // namespace realms
