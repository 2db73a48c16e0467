#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <gridworld/detail/actor_data.h>
#include <gridworld/detail/dynamic_cast_cache.h>
#include <gridworld/detail/layer_store.h>
#include <gridworld/grid.h>
#include <gridworld/parameters.h>
#include <gridworld/random.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace gridworld {
class World;
}

namespace gridworld::detail {

/// The part of a world that inline functions read. Its address doesn't change when its World is moved.
struct WorldCore {
    explicit WorldCore(GridShape shape) : grid(std::move(shape), *this) {}

    const LayerStore* findLayer(const AnyCellLayer& layer) const {
        for (const LayerStore& store : layers) {
            if (store.layer().isSameAs(layer)) {
                return &store;
            }
        }
        return nullptr;
    }
    LayerStore* findLayer(const AnyCellLayer& layer) {
        return const_cast<LayerStore*>(std::as_const(*this).findLayer(layer));
    }

    /// A cheap copy of the store of @p layer, or a blank one if the world has none.
    LayerStore copyOfLayer(const AnyCellLayer& layer) const {
        if (const LayerStore* const store = findLayer(layer)) {
            return *store;
        }
        return {layer, grid.getShape().getRows(), grid.getShape().getCols()};
    }

    bool isBeingUpdated(const LayerStore* store) const {
        return !layersBeingUpdated.empty() && std::ranges::count(layersBeingUpdated, store) > 0;
    }

    Grid grid;
    Random random{0};
    Parameters parameters;
    /// An actor that has one of these flags can't take the fast path in Actor::moveTo(), which tells no index.
    std::uint8_t trackedFlags = ActorData::IsTracked;
    World* world = nullptr;
    DynamicCastCache dynamicCasts;
    std::vector<LayerStore> layers;                     ///< In the order in which the world got them.
    std::vector<const LayerStore*> layersBeingUpdated;  ///< See ScopedLayerUpdate.
};

/// Marks a layer for the length of one World::updateCells(), so that any other change to it is refused. The update
/// would overwrite that change.
class GRIDWORLD_EXPORT ScopedLayerUpdate {
public:
    /// @throws Error if @p store is being updated already.
    ScopedLayerUpdate(WorldCore& core, const LayerStore& store);
    ScopedLayerUpdate(const ScopedLayerUpdate&) = delete;
    ScopedLayerUpdate& operator=(const ScopedLayerUpdate&) = delete;
    ~ScopedLayerUpdate() { m_core.layersBeingUpdated.pop_back(); }

private:
    WorldCore& m_core;
};

}  // namespace gridworld::detail
