#pragma once

#include "recipe/world_recipe.h"
#include "session/simulation.h"

class QWidget;

namespace gridworld::app {

/// Call it when the world has been written to a file. If the file would run differently from the world, it shows a
/// message that begins with @p headline and names the class and the cure.
void warnOfHiddenState(QWidget* parent, Simulation& simulation, const std::optional<WorldRecipe>& recipe,
                       const QString& headline);

}  // namespace gridworld::app
