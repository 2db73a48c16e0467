#include "recipe/reshape.h"

#include "host/snapshot.h"
#include "support/class_name.h"

#include <gridworld/error.h>

namespace gridworld::app {
namespace {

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
    for (const Actor* actor : world.getActors()) {
        checkFits(*actor, shape);
    }
    return detail::Snapshot(world).restore(shape);
}

}  // namespace gridworld::app
