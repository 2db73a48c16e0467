#include "core/actor_listing.h"

#include <algorithm>

namespace gridworld::detail {
namespace {

bool isInRowOrder(const Actor* one, const Actor* other) {
    return dataOf(*one).location < dataOf(*other).location;
}

/// Merges the sorted @p others into the sorted list from @p first to @p end. In a tie, they go after its own actors.
void mergeFromBack(const std::vector<Actor*>& others, Actor** first, Actor** end) {
    // Merging from the back overwrites nothing that is still to be read.
    Actor** out = end + others.size();
    for (auto other = others.rbegin(); other != others.rend();) {
        --out;
        if (end != first && isInRowOrder(*other, end[-1])) {
            --end;
            *out = *end;
        } else {
            *out = *other;
            ++other;
        }
    }
}

std::vector<Actor*> listStorage(const GridStorage& storage) {
    std::vector<Actor*> stored = storage.getActors();
    if (!std::ranges::is_sorted(stored, isInRowOrder)) {
        std::ranges::sort(stored, isInRowOrder);
    }
    return stored;
}

/// Appends what @p cells holds from @p topLeft to @p bottomRight.
void appendCellsIn(const CellStore& cells, Location topLeft, Location bottomRight, std::vector<Actor*>& actors) {
    const CellArray& array = cells.array;
    const int lastRow = std::min(bottomRight.getRow(), array.top() + array.rows() - 1);
    for (int row = std::max(topLeft.getRow(), array.top()); row <= lastRow; ++row) {
        array.listRow(row, topLeft.getCol(), bottomRight.getCol(), actors);
    }
    if (const HashStorage* outsideArray = hashStorageOf(cells)) {
        outsideArray->appendActorsIn(topLeft, bottomRight, actors);
    } else if (cells.storage) {
        std::ranges::copy_if(cells.storage->getActors(), std::back_inserter(actors), [&](const Actor* actor) {
            const Location cell = dataOf(*actor).location;
            return cell.getRow() >= topLeft.getRow() && cell.getRow() <= bottomRight.getRow() &&
                   cell.getCol() >= topLeft.getCol() && cell.getCol() <= bottomRight.getCol();
        });
    }
}

}  // namespace

std::vector<Actor*> listActors(const WorldState& world) {
    std::vector<Actor*> actors = listOccupants(world);
    actors.resize(static_cast<std::size_t>(world.actors.count()));
    mergeStackedActors(world, actors.data());
    return actors;
}

std::vector<Actor*> listOccupants(const WorldState& world) {
    std::vector<Actor*> actors(static_cast<std::size_t>(world.occupantCount()));
    mergeStoredActors(world, actors.data(), world.cells().array.list(actors.data()));
    return actors;
}

void mergeStoredActors(const WorldState& world, Actor** first, Actor** arrayEnd) {
    const auto missing = static_cast<std::size_t>(world.occupantCount() - (arrayEnd - first));
    if (missing == 0) {
        return;
    }
    const std::vector<Actor*> stored = listStorage(*world.cells().storage);
    if (stored.size() != missing) {
        throw Error(QStringLiteral("the storage of the '%1' grid lists %2 actors, but was given %3")
                        .arg(world.grid.getShape().getKind().name)
                        .arg(stored.size())
                        .arg(missing));
    }
    mergeFromBack(stored, first, arrayEnd);
}

void mergeStackedActors(const WorldState& world, Actor** first) {
    const ActorStacks* const stacks = world.stacks();
    if (stacks == nullptr || stacks->count() == 0) {
        return;
    }
    if (world.occupantCount() == 0) {
        stacks->list(first);
        return;
    }
    std::vector<Actor*> stacked(static_cast<std::size_t>(stacks->count()));
    stacks->list(stacked.data());
    mergeFromBack(stacked, first, first + world.occupantCount());
}

std::vector<Actor*> listActorsIn(const WorldState& world, Location topLeft, Location bottomRight) {
    std::vector<Actor*> actors = listOccupantsIn(world, topLeft, bottomRight);
    if (world.stacks() != nullptr) {
        world.stacks()->appendActorsIn(topLeft, bottomRight, actors);
    }
    return actors;
}

std::vector<Actor*> listOccupantsIn(const WorldState& world, Location topLeft, Location bottomRight) {
    std::vector<Actor*> actors;
    const double area =
        (1.0 + bottomRight.getRow() - topLeft.getRow()) * (1.0 + bottomRight.getCol() - topLeft.getCol());
    actors.reserve(static_cast<std::size_t>(std::clamp<double>(area, 0, world.occupantCount())));
    appendCellsIn(world.cells(), topLeft, bottomRight, actors);
    return actors;
}

}  // namespace gridworld::detail
