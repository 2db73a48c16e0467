#pragma once

#include "recipe/file_kind.h"
#include "recipe/setting.h"
#include "recipe/usage.h"

#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace gridworld::app {

/// How to make a world: the options that both programs and `sweep` share. What is unset was not given.
struct WorldRecipe {
    QString file{};  ///< A saved world or an actor table.
    QString scenario{};
    std::optional<int> rows{};
    std::optional<int> cols{};
    QString gridKind{};
    std::vector<GridGenerator::Chance> populate{};
    std::optional<std::uint64_t> seed{};
    std::optional<RandomEngine> engine{};
    QString rules{};
    std::vector<Setting> settings{};
};

/// A seed from the system's entropy, short enough to read out.
std::uint64_t freshSeed();

/// The scenario that @p recipe names, or by default the first that was registered. Null if the world starts empty or
/// from a file.
const Scenario* scenarioOf(const WorldRecipe& recipe, const Registry& registry);

/// Gives @p recipe a freshSeed(), unless it has a seed or opens a saved world. @return Whether it did.
bool pickSeedIfNeeded(WorldRecipe& recipe);

/// Makes the world. A recipe with no seed gets a fresh one, unless it opens a saved world.
/// @throws UsageError if the recipe is impossible, and Error if its file is bad.
World makeWorld(const WorldRecipe& recipe, const Registry& registry, const FileObserver& observer = {});

/// The first half of makeWorld(), for those who make many worlds from one file: what the recipe's file holds,
/// on the recipe's grid. Empty if there is no file.
std::optional<World> openRecipeFile(const WorldRecipe& recipe, const Registry& registry,
                                    const FileObserver& observer = {});

/// The second half of makeWorld(), given what openRecipeFile() returned or a copy of that. It reads no file,
/// and picks no fresh seed.
World completeWorld(std::optional<World> opened, const WorldRecipe& recipe, const Registry& registry);

}  // namespace gridworld::app
