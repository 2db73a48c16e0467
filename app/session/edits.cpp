#include "session/edits.h"

#include "core/actors.h"
#include "core/layers.h"
#include "core/legacy_rules.h"
#include "sides/provinces.h"
#include "text/numbers.h"

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

/// The most times that the brush is applied along one stroke. When the map is zoomed far out, one pixel of a drag can
/// be millions of cells, and the stroke then comes out dotted.
constexpr int MAX_STROKE_POINTS = 4096;

/// Unlike Grid::isValid(), this doesn't let a brush or a paste run round the edge of a torus.
bool isOnMap(const World& world, Location cell) {
    return CellRect::allOf(world.getGrid().getShape()).contains(cell);
}

std::vector<Actor*> actorsIn(const World& world, CellRect region) {
    return world.getGrid().getActorsIn(region.topLeft(), region.bottomRight());
}

bool holdsType(const World& world, Location cell, const ActorType& type) {
    return std::ranges::any_of(world.getGrid().getActorsAt(cell),
                               [&](const Actor* actor) { return typeid(*actor) == type.getClass(); });
}

}  // namespace

std::vector<Location> strokeCells(Location from, Location to, int diameter) {
    const double rows = static_cast<double>(to.getRow()) - from.getRow();
    const double cols = static_cast<double>(to.getCol()) - from.getCol();
    const int points =
        static_cast<int>(std::clamp<double>(std::max(std::abs(rows), std::abs(cols)), 1, MAX_STROKE_POINTS));
    const double middle = (diameter - 1) / 2.0;
    std::vector<Location> cells;
    for (int point = 0; point <= points; ++point) {
        const int top = from.getRow() + static_cast<int>(std::lround(rows * point / points)) - ((diameter - 1) / 2);
        const int left = from.getCol() + static_cast<int>(std::lround(cols * point / points)) - ((diameter - 1) / 2);
        for (int row = 0; row < diameter; ++row) {
            for (int col = 0; col < diameter; ++col) {
                if (std::hypot(row - middle, col - middle) <= diameter / 2.0) {
                    cells.emplace_back(top + row, left + col);
                }
            }
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

std::vector<Location> shapeCells(Shape shape, Location from, Location to, int width) {
    if (shape == Shape::Line) {
        return strokeCells(from, to, width);
    }
    const CellRect box = CellRect::between(from, to);
    const bool isFilled = shape == Shape::FilledRectangle || box.cols() <= 2;
    std::int64_t count = 0;
    if (isFilled) {
        count = std::int64_t{box.rows()} * box.cols();
    } else {
        count = 2 * (std::int64_t{box.rows()} + box.cols());
    }
    if (count > limits::MAX_ACTORS) {
        throw Error(
            QStringLiteral("that rectangle is past the limit of %1 actors").arg(host::formatCount(limits::MAX_ACTORS)));
    }
    std::vector<Location> cells;
    for (int row = box.top; row <= box.bottom; ++row) {
        const bool isWholeRow = isFilled || row == box.top || row == box.bottom;
        if (isWholeRow) {
            for (int col = box.left; col <= box.right; ++col) {
                cells.emplace_back(row, col);
            }
        } else {
            cells.emplace_back(row, box.left);
            cells.emplace_back(row, box.right);
        }
    }
    return cells;
}

bool hasRoomIn(const World& world, Location cell, bool isStackable) {
    const Grid& grid = world.getGrid();
    return isOnMap(world, cell) && grid.isValid(cell) && (isStackable || grid.get(cell) == nullptr);
}

bool placeActors(World& world, const Registry& registry, const ActorType& type, std::optional<Color> color,
                 const std::vector<Location>& cells) {
    std::vector<std::optional<Color>> owners(cells.size());
    if (!color) {
        const host::Provinces provinces(world, registry);
        std::ranges::transform(cells, owners.begin(), [&](Location cell) { return provinces.ownerOf(cell); });
    }
    bool changed = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        // The pieces of a drag overlap, so only a click on one cell adds to the actors of the same type there.
        if (!hasRoomIn(world, cells[index], type.isStackable()) ||
            (cells.size() > 1 && holdsType(world, cells[index], type))) {
            continue;
        }
        Actor& added =
            type.place(world, cells[index], [&](Actor& actor) { actor.setColor(color.value_or(actor.getColor())); });
        if (owners[index] && added.holdsSide()) {
            added.setColor(*owners[index]);
        }
        changed = true;
    }
    if (changed) {
        registry.prepareWorld(world);
    }
    return changed;
}

bool paintLayer(World& world, const AnyCellLayer& layer, double number, const std::vector<Location>& cells) {
    bool changed = false;
    for (const Location cell : cells) {
        if (isOnMap(world, cell) && world.getGrid().isValid(cell)) {
            const bool hasCellChanged = host::setLayerNumber(world, layer, cell, number);
            changed = changed || hasCellChanged;
        }
    }
    return changed;
}

bool paintGround(World& world, const GroundKind& kind, const std::vector<Location>& cells) {
    bool changed = false;
    for (const Location cell : cells) {
        if (isOnMap(world, cell) && world.getGrid().getGround(cell) != kind) {
            world.getGrid().setGround(cell, kind);
            host::dropLegacyRule(world, host::LegacyRule::LayersOnBlockedGround);
            changed = true;
        }
    }
    return changed;
}

bool eraseCells(World& world, const std::vector<Location>& cells) {
    bool changed = false;
    for (const Location cell : cells) {
        if (isOnMap(world, cell)) {
            for (Actor* actor : world.getGrid().getActorsAt(cell)) {
                actor->removeSelfFromGrid();
                changed = true;
            }
        }
    }
    return changed;
}

bool eraseRegion(World& world, CellRect region) {
    const std::vector<Actor*> actors = actorsIn(world, region);
    for (Actor* actor : actors) {
        actor->removeSelfFromGrid();
    }
    return !actors.empty();
}

bool recolorRegion(World& world, CellRect region, Color color) {
    bool changed = false;
    for (Actor* actor : actorsIn(world, region)) {
        const Color before = actor->getColor();
        actor->setColor(color);
        changed = changed || actor->getColor() != before;
    }
    return changed;
}

Clipping copyRegion(const World& world, CellRect region) {
    World copies{UnboundedGrid(1, 1)};
    for (const Actor* actor : actorsIn(world, region)) {
        host::addCopy(copies, *actor,
                      {actor->getLocation().getRow() - region.top, actor->getLocation().getCol() - region.left});
    }
    return std::make_shared<const host::Snapshot>(copies);
}

PasteCounts paste(World& world, const Clipping& clipping, Location topLeft) {
    const World copies = clipping->restore();
    PasteCounts counts;
    for (const Actor* actor : copies.getActors()) {
        const Location cell(topLeft.getRow() + actor->getLocation().getRow(),
                            topLeft.getCol() + actor->getLocation().getCol());
        if (isOnMap(world, cell) && world.getGrid().isValid(cell)) {
            if (!hasRoomIn(world, cell, actor->is<StackableActor>())) {
                ++counts.replaced;
            }
            host::addCopy(world, *actor, cell);
            ++counts.pasted;
        } else {
            ++counts.offTheMap;
        }
    }
    return counts;
}

}  // namespace gridworld::app
