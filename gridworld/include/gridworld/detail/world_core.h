#pragma once

// Internal: installed only because inline functions need it. It may change in any release.

#include <gridworld/detail/dynamic_cast_cache.h>
#include <gridworld/grid.h>
#include <gridworld/parameters.h>
#include <gridworld/random.h>

namespace gridworld {
class World;
}

namespace gridworld::detail {

/// The part of a world that inline functions read. Its address doesn't change when its World is moved.
struct WorldCore {
    explicit WorldCore(GridShape shape) : grid(std::move(shape), *this) {}

    Grid grid;
    Random random{0};
    Parameters parameters;
    /// True if an index must be told of every move. Actor::moveTo() can't use its fast path then.
    bool tracksMoves = false;
    World* world = nullptr;
    DynamicCastCache dynamicCasts;
};

}  // namespace gridworld::detail
