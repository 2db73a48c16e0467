#pragma once

#include <gridworld/world.h>

#include <algorithm>

namespace gridworld::host {

/// Names an actor in any copy of its world. A cell alone stands for the first actor in it.
struct ActorPlace {
    ActorPlace(Location location = {}, int position = 0) : cell(location), depth(position) {}

    /// @p actor must be in a grid.
    static ActorPlace of(const Actor& actor) {
        const ActorList actors = actor.getGrid().getActorsAt(actor.getLocation());
        return {actor.getLocation(), static_cast<int>(std::ranges::find(actors, &actor) - actors.begin())};
    }

    /// The actor in this place, or null.
    Actor* findIn(const Grid& grid) const {
        if (!grid.isValid(cell)) {
            return nullptr;
        }
        return grid.getActorsAt(cell).value(depth, nullptr);
    }

    friend bool operator==(const ActorPlace& one, const ActorPlace& other) = default;

    Location cell;
    int depth;  ///< Its position in Grid::getActorsAt().
};

/// Calls `visit(actor, place)` for every actor of @p world.
template <class Visit>
void forEachPlace(const World& world, Visit visit) {
    ActorPlace place({}, -1);
    for (const Actor* actor : world.getActors()) {
        place = {actor->getLocation(), actor->getLocation() == place.cell ? place.depth + 1 : 0};
        visit(*actor, place);
    }
}

}  // namespace gridworld::host
