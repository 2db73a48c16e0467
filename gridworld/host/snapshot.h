#pragma once

#include <gridworld/world.h>

#include <memory>

namespace gridworld::detail {

/// A world's value, frozen. It has no cells, so its size goes with the actors and not the map, and it never
/// changes, so any number of threads may restore it at once.
class GRIDWORLD_EXPORT Snapshot {
public:
    explicit Snapshot(const World& world);
    Snapshot(const Snapshot&) = delete;
    Snapshot& operator=(const Snapshot&) = delete;
    ~Snapshot();

    World restore() const;
    /// The same world on another grid, in which every actor's cell must be valid.
    World restore(const GridShape& shape) const;

    std::int64_t step() const;

    /// Its memory, but for any that the actors' own members point to.
    std::size_t bytes() const;

private:
    struct Contents;

    std::unique_ptr<Contents> m_contents;
};

}  // namespace gridworld::detail
