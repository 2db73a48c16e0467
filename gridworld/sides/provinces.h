#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <cstdint>
#include <map>
#include <optional>

namespace gridworld::detail {
class ProvinceIndex;
}

namespace gridworld::host {

/// Says who holds the land. Each cell is in the province of its nearest stronghold by land. A cell that none can reach
/// goes to the one with the shortest crossing.
///
/// On a map of over a million cells, small squares of cells are held together. On an unbounded grid, the land is a
/// rectangle round the area to fill and the strongholds.
class GRIDWORLD_EXPORT Provinces {
public:
    /// The provinces of @p world as it is now. Don't use them once it has changed.
    Provinces(const World& world, const Registry& registry);

    /// Frees the map of provinces that @p world keeps, which takes memory for every cell. It is made again on demand.
    static void discardMapOf(World& world);

    /// Whether there is no stronghold.
    bool isEmpty() const { return m_index == nullptr; }

    /// The side whose province has @p cell.
    std::optional<Color> ownerOf(Location cell) const;

    /// The number of walkable cells that each side with a stronghold has.
    std::map<Color, std::int64_t> landBySide() const;

private:
    const detail::ProvinceIndex* m_index = nullptr;
};

}  // namespace gridworld::host
