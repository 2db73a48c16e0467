#pragma once

#include "maps/imported_map.h"
#include "maps/layer_table.h"
#include "options/usage.h"
#include "recipe/file_kind.h"
#include "recipe/setting.h"

#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>
#include <QStringList>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gridworld::app {

/// One `--layer` option.
struct LayerFile {
    QString path;
    std::shared_ptr<const LayerTable> table;  ///< It is read once, for all the runs of a sweep.
};

/// Describes how to make a world. It holds the options that the window, `run` and `sweep` have in common. An empty
/// member means that its option was not given.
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
    std::optional<LandGenerator> land{};
    QString mapFile{};
    std::shared_ptr<const ImportedMap> map{};  ///< What mapFile holds. It is read once, for all the runs of a sweep.
    PictureOptions pictureOptions{};
    std::vector<std::vector<Color>> alliances{};
    std::vector<LayerFile> layers{};
};

/// The words for LandForm's values, in order.
inline QStringList landFormNames() {
    return {QStringLiteral("continent"), QStringLiteral("islands"), QStringLiteral("valleys")};
}

/// The names that `--rules` accepts, each once.
QStringList ruleSetNames(const Registry& registry);

/// Returns an unpredictable seed of at most nine digits, so that a person can easily copy it.
std::uint64_t freshSeed();

/// Returns the scenario that @p recipe names. If it names none, the result is the first registered scenario, or null if
/// the world comes from a file or from `--populate` alone.
const Scenario* scenarioOf(const WorldRecipe& recipe, const Registry& registry);

/// The scenarios in the order in which the window shows them. The first, which a window with no options opens on, is
/// the first that has land.
std::vector<const Scenario*> scenariosToShow(const Registry& registry);

/// The parameters that @p recipe sets but that have no effect. Only a scenario's set-up reads them, and it has no
/// scenario.
QStringList idleSetUpParameters(const WorldRecipe& recipe, const Registry& registry);

/// Gives @p recipe a freshSeed(), unless it has a seed or opens a saved world. @return Whether it did.
bool pickSeedIfNeeded(WorldRecipe& recipe);

/// Makes the world. A recipe with no seed gets a fresh one, unless it opens a saved world.
/// @throws UsageError if the recipe is impossible, and Error if its file is bad.
World makeWorld(const WorldRecipe& recipe, const Registry& registry, const FileObserver& observer = {});

/// The first half of makeWorld(): loads the recipe's file onto the grid that the recipe asks for. The result is empty
/// if the recipe has no file. The halves are separate so that a sweep can make many worlds from one reading.
std::optional<World> openRecipeFile(const WorldRecipe& recipe, const Registry& registry,
                                    const FileObserver& observer = {});

/// The second half of makeWorld(): applies the recipe's size, seed, ground, layers, rules, scenario and `--populate`.
/// @p opened is the result of openRecipeFile(), or a copy of it. This function reads no file and never picks a random
/// seed.
World completeWorld(std::optional<World> opened, const WorldRecipe& recipe, const Registry& registry,
                    const FileObserver& observer = {});

}  // namespace gridworld::app
