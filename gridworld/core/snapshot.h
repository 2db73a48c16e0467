#pragma once

#include <gridworld/world.h>

#include <functional>
#include <memory>
#include <vector>

namespace gridworld::detail {
struct WorldFacts;
}

namespace gridworld::host {

/// A read-only copy of a world. It stores the actors but not the cells, so its size depends on the number of actors and
/// not on the size of the grid. It never changes, so several threads may restore it at once.
class GRIDWORLD_EXPORT Snapshot {
public:
    explicit Snapshot(const World& world);
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;
    ~Snapshot();

    World restore() const;
    /// Restores the world onto a grid of another @p shape. Every actor's cell must be valid in that grid.
    /// @throws Error if a layer or the ground doesn't fit.
    World restore(const GridShape& shape) const;

    std::int64_t step() const;
    /// What weightOf() gives for the world.
    std::int64_t weight() const;
    /// Calls @p visit with each layer, and with the one that holds the ground.
    void forEachLayer(const std::function<void(const detail::LayerStore& store)>& visit) const;
    const detail::WorldFacts& facts() const;
    const Parameters& parameters() const;

    /// The memory that the snapshot uses, not counting memory that the actors' own members point to, or the blocks of
    /// its layers, which it shares with other snapshots.
    std::size_t bytes() const;

private:
    struct Contents;

    std::unique_ptr<Contents> m_contents;
};

}  // namespace gridworld::host
