#pragma once

#include "recipe/world_recipe.h"

namespace gridworld::cli {

/// Says on standard error how the picture of @p recipe was read, and which options change that.
/// @param groundShares What describeGroundShares() gives for the world.
void reportPictureReading(const app::WorldRecipe& recipe, const QString& groundShares);

}  // namespace gridworld::cli
