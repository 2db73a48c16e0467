#include "paint/frame_owners.h"

namespace gridworld::app {
namespace {

using host::SideRole;

/// Records the claims and walls of @p actors, as if each stood @p shift columns and rows from its cell.
void addClaims(Territory& territory, const Frame& frame, Territory::Reach reach,
               const std::vector<host::ActorSummary>& actors, QPoint shift) {
    for (const auto& [actor, cell, color, role] : actors) {
        const QPoint pixel = frame.pixelOf({cell.getRow() + shift.y(), cell.getCol() + shift.x()});
        if (role == SideRole::Wall) {
            territory.addWall(pixel.x(), pixel.y());
        } else if (role == SideRole::Stronghold) {
            territory.claim(pixel.x(), pixel.y(), color, reach.stronghold);
        } else if (role == SideRole::Unit) {
            territory.claim(pixel.x(), pixel.y(), color, reach.unit);
        }
    }
}

/// Records what lies near the frame on the copy of a torus that is @p shift columns and rows away.
void addCopyOfTorus(Territory& territory, const Frame& frame, const World& world, const Registry& registry,
                    QPoint shift) {
    const Grid& grid = world.getGrid();
    const Territory::Reach reach = reachOn(grid);
    const CellRect cells = frame.cells.grownBy(reach.stronghold)
                               .movedBy(-shift.y(), -shift.x())
                               .intersected(CellRect::areaOf(grid.getShape()));
    if (cells.isEmpty()) {
        return;
    }
    addClaims(territory, frame, reach, host::summarizeActorsIn(world, registry, cells.topLeft(), cells.bottomRight()),
              shift);
    if (!grid.hasGround()) {
        return;
    }
    for (int row = cells.top; row <= cells.bottom; ++row) {
        for (int col = cells.left; col <= cells.right; ++col) {
            if (!grid.getGround({row, col}).isWalkable()) {
                const QPoint pixel = frame.pixelOf({row + shift.y(), col + shift.x()});
                territory.addWall(pixel.x(), pixel.y());
            }
        }
    }
}

}  // namespace

Territory::Reach reachOn(const Grid& grid) {
    if (grid.hasGround()) {
        return Territory::REACH_ON_LAND;
    }
    return Territory::USUAL_REACH;
}

std::vector<QRgb> findOwners(const Frame& frame, const World& world, const Registry& registry,
                             const std::vector<host::ActorSummary>& actors, const std::vector<Relief>& relief) {
    const Territory::Reach reach = reachOn(world.getGrid());
    // On a torus, actors beyond the edges claim land too.
    int margin = 0;
    if (frame.torus) {
        margin = (reach.stronghold / frame.stride) + 1;
    }
    Territory territory(frame.ground.size(), frame.stride, margin);
    addClaims(territory, frame, reach, actors, {});
    const auto width = static_cast<std::size_t>(frame.ground.width());
    for (std::size_t index = 0; index < relief.size(); ++index) {
        if (relief[index] >= Relief::Water) {
            territory.addWall(static_cast<int>(index % width), static_cast<int>(index / width));
        }
    }
    if (frame.torus) {
        for (const int down : {-1, 0, 1}) {
            for (const int across : {-1, 0, 1}) {
                const QPoint shift(across * frame.torus->cols(), down * frame.torus->rows());
                if (!shift.isNull()) {
                    addCopyOfTorus(territory, frame, world, registry, shift);
                }
            }
        }
    }
    std::vector<QRgb> owners = territory.computeOwners();
    for (std::size_t index = 0; index < relief.size(); ++index) {
        if (isOffshore(relief[index])) {
            owners[index] = Frame::NO_OWNER;
        }
    }
    return owners;
}

}  // namespace gridworld::app
