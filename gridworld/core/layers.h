#pragma once

// Functions that let the window and the command line work with layers and phases that are known only at run time.

#include <gridworld/export.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <cstdint>
#include <deque>
#include <vector>

namespace gridworld::host {

using LayerStore = detail::LayerStore;

/// The layers of @p world, in the order in which it got them.
GRIDWORLD_EXPORT const std::vector<LayerStore>& layersOf(const World& world);
/// The values of @p layer in @p world, or null if the world doesn't have that layer.
GRIDWORLD_EXPORT const LayerStore* findLayerStore(const World& world, const AnyCellLayer& layer);

/// World::set(), for a layer of any type. @return Whether that changed the world.
GRIDWORLD_EXPORT bool setLayerNumber(World& world, const AnyCellLayer& layer, Location cell, double number);

/// The size of a world for budgets of time and of file size, in actors. Cells of layers count for a fraction of one.
GRIDWORLD_EXPORT std::int64_t weightOf(const World& world);

/// Gives @p world, which must not have that layer yet, the values of @p store.
/// @throws Error if a cell that doesn't have the default value lies outside the world's grid.
void copyLayer(const LayerStore& store, World& world);

/// Gives @p world, which must be new, the ground of @p source, if that has any.
GRIDWORLD_EXPORT void copyGround(const World& source, World& world);

/// Gives @p world the phases of @p source, and those of its layers and variables that @p world lacks.
GRIDWORLD_EXPORT void adoptRules(World& world, const World& source);

/// Registers the layers, variables, phases and kinds of ground of @p world that are not registered yet.
GRIDWORLD_EXPORT void registerRulesOf(const World& world, Registry& registry);

/// Takes back World::finish(), after a change that may give @p world something more to do.
GRIDWORLD_EXPORT void clearFinish(World& world);

/// The family of each registered phase that @p world has.
GRIDWORLD_EXPORT QStringList familiesOfPhases(const World& world, const Registry& registry);

/// The entry of @p list that is the same as @p declared, or null. Its name may differ; see
/// BUILT_IN_PREFIX.
template <class List, class Declaration>
auto findSame(const List& list, const Declaration& declared) -> decltype(&list.front()) {
    for (const auto& entry : list) {
        if (entry.isSameAs(declared)) {
            return &entry;
        }
    }
    return nullptr;
}

}  // namespace gridworld::host
