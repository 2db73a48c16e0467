#pragma once

#include <gridworld/export.h>
#include <gridworld/location.h>

#include <vector>

namespace gridworld {

class Actor;

/// Where a kind of grid keeps its occupants. Implement it, and name it in a GridKind, to make a grid of
/// your own.
///
/// The Grid checks every location and the world owns every actor, so a storage only has to remember which actor is
/// where.
class GRIDWORLD_EXPORT GridStorage {
public:
    GridStorage() = default;
    GridStorage(const GridStorage&) = delete;
    GridStorage& operator=(const GridStorage&) = delete;
    virtual ~GridStorage();

    /// The occupant of @p location, or null.
    virtual Actor* get(Location location) const = 0;
    /// Remembers @p actor at @p location, which is empty.
    virtual void put(Location location, Actor* actor) = 0;
    /// Forgets the occupant of @p location, which has one.
    virtual void remove(Location location) = 0;
    /// Every occupant, in any order.
    virtual std::vector<Actor*> getActors() const = 0;
};

}  // namespace gridworld
