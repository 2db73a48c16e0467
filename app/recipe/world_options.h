#pragma once

#include "recipe/arguments.h"
#include "recipe/world_recipe.h"

namespace gridworld::app {

/// Adds FILE and the options that make a world.
void addWorldOptions(OptionParser& parser);

/// The recipe that the options of addWorldOptions() give.
/// @throws UsageError, in one line that says what is allowed, if one is wrong.
WorldRecipe readWorldOptions(const QCommandLineParser& parser, const Registry& registry);

/// The arguments that readWorldOptions() reads as @p recipe.
QStringList toArguments(const WorldRecipe& recipe, const Registry& registry);

}  // namespace gridworld::app
