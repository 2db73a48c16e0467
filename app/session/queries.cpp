#include "session/queries.h"

#include "outputs/world_outputs.h"

#include <algorithm>
#include <cmath>

namespace gridworld::app {

void saveWithPast(const WorldCopy& copy, const QString& path, const Registry& registry, const FileObserver& observer) {
    SavedWorldOutput(host::OutputFile(path), registry, copy.past).finish(copy.restore(), observer);
}

WorldCopy CopyWorld::run(Session& session) const {
    return {{session.history().snapshot(), session.world().getStep()},
            session.revision(),
            session.editState(),
            session.history().timeline().visibleEdits(),
            session.stepsTaken()};
}

MinimapShot ShootMinimap::run(const Session& session) const {
    const CellRect cells = wholeMap(session.world());
    return {cells, Camera(cells, largest, {.territory = true}).shoot(session.world(), session.registry())};
}

std::optional<Location> FindSide::run(const Session& session) const {
    LocationList cells;
    QPointF sum;
    for (const Actor* actor : session.world().getActors()) {
        if (actor->getColor() == side && actor->holdsSide()) {
            cells.push_back(actor->getLocation());
            sum += QPointF(cells.back().getCol(), cells.back().getRow());
        }
    }
    if (cells.empty()) {
        return std::nullopt;
    }
    const QPointF middle = sum / static_cast<double>(cells.size());
    return std::ranges::min(
        cells, {}, [&](Location cell) { return std::hypot(cell.getCol() - middle.x(), cell.getRow() - middle.y()); });
}

}  // namespace gridworld::app
