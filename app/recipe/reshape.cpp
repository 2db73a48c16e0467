#include "recipe/reshape.h"

#include "engine/world_access.h"
#include "text/names.h"

#include <gridworld/error.h>

namespace gridworld::app {
namespace {

using detail::WorldAccess;
using detail::WorldState;

void checkFits(const Actor& actor, const GridShape& shape) {
    const Location cell = actor.getLocation();
    const bool isInside =
        cell.getRow() >= 0 && cell.getRow() < shape.getRows() && cell.getCol() >= 0 && cell.getCol() < shape.getCols();
    if (!isInside && shape.getKind().edges != Edges::Open) {
        throw Error(
            QStringLiteral("the %1 at %2 doesn't fit in a %3 grid of %4 by %5; use a larger or an unbounded one")
                .arg(detail::className(typeid(actor)), cell.toString(), shape.getKind().name)
                .arg(shape.getRows())
                .arg(shape.getCols()));
    }
}

}  // namespace

World reshaped(const World& world, const GridShape& shape) {
    const WorldState& from = WorldAccess::state(world);
    World result(shape, world.getRandom());
    WorldState& to = WorldAccess::state(result);
    to.parameters = from.parameters;
    to.facts = from.facts;
    for (const Actor* actor : from.listActors()) {
        checkFits(*actor, shape);
        Actor& copy = to.createCopy(WorldState::classOf(*actor), *actor);
        to.put(copy, actor->getLocation());
        if (const ActorHandle handle = from.existingHandle(*actor); handle != ActorHandle()) {
            to.restoreHandle(copy, handle);
        }
    }
    return result;
}

}  // namespace gridworld::app
