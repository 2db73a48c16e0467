#include "core/actor_listing.h"

#include <algorithm>

namespace gridworld::detail {

std::vector<Actor*> listActors(const WorldState& world) {
    std::vector<Actor*> actors(static_cast<std::size_t>(world.actors.count()));
    mergeStoredActors(world, actors.data(), world.cells().array.list(actors.data()));
    return actors;
}

void mergeStoredActors(const WorldState& world, Actor** first, Actor** arrayEnd) {
    const auto missing = static_cast<std::size_t>(world.actors.count() - (arrayEnd - first));
    if (missing == 0) {
        return;
    }
    std::vector<Actor*> stored = world.cells().storage->getActors();
    if (stored.size() != missing) {
        throw Error(QStringLiteral("the storage of the '%1' grid lists %2 actors, but was given %3")
                        .arg(world.grid.getShape().getKind().name)
                        .arg(stored.size())
                        .arg(missing));
    }
    const auto inRowOrder = [](const Actor* one, const Actor* other) {
        return dataOf(*one).location < dataOf(*other).location;
    };
    if (!std::ranges::is_sorted(stored, inRowOrder)) {
        std::ranges::sort(stored, inRowOrder);
    }
    // Merging from the back overwrites nothing that is still to be read.
    Actor** out = arrayEnd + missing;
    while (!stored.empty()) {
        --out;
        if (arrayEnd != first && inRowOrder(stored.back(), arrayEnd[-1])) {
            --arrayEnd;
            *out = *arrayEnd;
        } else {
            *out = stored.back();
            stored.pop_back();
        }
    }
}

std::vector<Actor*> listActorsIn(const WorldState& world, Location topLeft, Location bottomRight) {
    std::vector<Actor*> actors;
    const double area =
        (1.0 + bottomRight.getRow() - topLeft.getRow()) * (1.0 + bottomRight.getCol() - topLeft.getCol());
    actors.reserve(static_cast<std::size_t>(std::clamp<double>(area, 0, world.actors.count())));
    const CellArray& cells = world.cells().array;
    const int lastRow = std::min(bottomRight.getRow(), cells.top() + cells.rows() - 1);
    for (int row = std::max(topLeft.getRow(), cells.top()); row <= lastRow; ++row) {
        cells.listRow(row, topLeft.getCol(), bottomRight.getCol(), actors);
    }
    if (const HashStorage* outsideArray = hashStorageOf(world)) {
        outsideArray->appendActorsIn(topLeft, bottomRight, actors);
    } else if (world.cells().storage) {
        std::ranges::copy_if(world.cells().storage->getActors(), std::back_inserter(actors), [&](const Actor* actor) {
            const Location cell = dataOf(*actor).location;
            return cell.getRow() >= topLeft.getRow() && cell.getRow() <= bottomRight.getRow() &&
                   cell.getCol() >= topLeft.getCol() && cell.getCol() <= bottomRight.getCol();
        });
    }
    return actors;
}

}  // namespace gridworld::detail
