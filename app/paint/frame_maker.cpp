#include "paint/frame_maker.h"

#include "host/actors.h"
#include "paint/blend.h"
#include "paint/colors.h"
#include "paint/territory.h"
#include "plugins/plugin_sprites.h"
#include "support/named_lists.h"

#include <algorithm>
#include <cmath>

namespace gridworld::app {
namespace {

using detail::ActorSummary;
using detail::SideRole;

constexpr unsigned TERRITORY_TINT = 56;
constexpr unsigned TINT_OVER_TERRAIN = 24;
constexpr unsigned FADED_TINT = 12;
constexpr unsigned FADED_DOT = 40;

/// Rounds down to a multiple of @p stride. A frame that starts there groups the same cells into each pixel wherever the
/// view is, so a zoomed-out map doesn't flicker as it is panned.
int roundedDown(int coordinate, int stride) {
    return coordinate - (((coordinate % stride) + stride) % stride);
}

/// Builds one frame: the figures, then the terrain, the territory and the dots.
class FrameMaker {
public:
    FrameMaker(const World& world, const Registry& registry, const FrameRequest& request)
        : m_world(world), m_registry(registry), m_style(request.style) {
        const CellRect all = CellRect::allOf(world.getGrid().getShape());
        m_frame.stride = static_cast<int>(std::ceil(1 / std::min(request.cellSize, 1.0)));
        // The frame is larger than the view, because actors just outside can claim land in it or move into it.
        m_frame.cells = request.cells.grownBy(m_style.territory ? Territory::STRONGHOLD_REACH : 2).intersected(all);
        if (m_frame.cells.isEmpty()) {
            return;
        }
        m_frame.cells.top = roundedDown(m_frame.cells.top, m_frame.stride);
        m_frame.cells.left = roundedDown(m_frame.cells.left, m_frame.stride);
        const QPoint last = pixelOf(m_frame.cells.bottomRight());
        m_frame.ground = QImage(last.x() + 1, last.y() + 1, QImage::Format_RGB32);
        if (m_frame.ground.isNull()) {
            throw std::bad_alloc();
        }
    }

    Frame make(bool withSprites, const FormerCells& formerCells) && {
        if (m_frame.ground.isNull()) {
            return {};
        }
        m_actors = detail::summarizeActorsIn(m_world, m_registry, m_frame.cells.topLeft(), m_frame.cells.bottomRight());
        if (withSprites) {
            addFigures(formerCells);
        }
        paintTerrain();
        if (m_style.territory) {
            // Over a terrain, territory is a light tint with no borders, so that snow still looks like snow.
            const bool isPlain = m_world.getTerrain().isEmpty();
            paintTerritory(isPlain ? TERRITORY_TINT : TINT_OVER_TERRAIN, withSprites && isPlain);
        }
        if (!withSprites) {
            paintDots();
        }
        return std::move(m_frame);
    }

private:
    QPoint pixelOf(Location cell) const {
        const QPoint offset(cell.getCol() - m_frame.cells.left, cell.getRow() - m_frame.cells.top);
        return m_frame.stride == 1 ? offset : QPoint(offset.x() / m_frame.stride, offset.y() / m_frame.stride);
    }

    bool isFaded(Color color) const { return m_style.pickedSide && m_style.pickedSide != color; }

    void addFigures(const FormerCells& formerCells) {
        m_frame.figures.reserve(m_actors.size());
        for (const auto& [actor, cell, color, role] : m_actors) {
            // Across the edge of a torus, an actor glides in from outside rather than over the whole map.
            const Location back = m_world.getGrid().getOffset(cell, formerCells.value(actor, cell));
            const Location cameFrom(cell.getRow() + back.getRow(), cell.getCol() + back.getCol());
            m_frame.figures.push_back(
                {cell, cameFrom, color, actor->getDirection(), isFaded(color), appearanceOf(*actor)});
        }
    }

    void paintTerrain() {
        QImage& ground = m_frame.ground;
        const Terrain* const terrain = detail::findNamed(m_registry.getTerrains(), m_world.getTerrain());
        if (terrain == nullptr) {
            ground.fill(PLAIN_GROUND);
            return;
        }
        for (int y = 0; y < ground.height(); ++y) {
            auto* const line = reinterpret_cast<QRgb*>(ground.scanLine(y));
            for (int x = 0; x < ground.width(); ++x) {
                const Location cell(m_frame.cells.top + (y * m_frame.stride),
                                    m_frame.cells.left + (x * m_frame.stride));
                line[x] = toRgb(terrain->ground(m_world.getGrid(), cell));
            }
        }
    }

    void paintTerritory(unsigned tint, bool withBorders) {
        Territory territory(m_frame.ground.size(), m_frame.stride);
        for (const auto& [actor, cell, color, role] : m_actors) {
            if (role != SideRole::None) {
                const QPoint pixel = pixelOf(cell);
                territory.claim(pixel.x(), pixel.y(), color,
                                role == SideRole::Stronghold ? Territory::STRONGHOLD_REACH : Territory::UNIT_REACH);
            }
        }
        std::vector<QRgb> owners = territory.computeOwners();
        auto* const pixels = reinterpret_cast<QRgb*>(m_frame.ground.bits());
        for (std::size_t index = 0; index < owners.size(); ++index) {
            if (const QRgb owner = owners[index]; owner != Frame::NO_OWNER) {
                pixels[index] = mixed(pixels[index], owner, isFaded(Color::fromRgb(owner)) ? FADED_TINT : tint);
            }
        }
        if (withBorders) {
            m_frame.owners = std::move(owners);
        }
    }

    void paintDots() {
        auto* const pixels = reinterpret_cast<QRgb*>(m_frame.ground.bits());
        const auto width = static_cast<std::size_t>(m_frame.ground.width());
        for (const ActorSummary& dot : m_actors) {
            const QPoint place = pixelOf(dot.cell);
            QRgb& pixel = pixels[(place.y() * width) + place.x()];
            pixel = isFaded(dot.color) ? mixed(pixel, toRgb(dot.color), FADED_DOT) : toRgb(dot.color);
        }
    }

    const World& m_world;
    const Registry& m_registry;
    MapStyle m_style;
    Frame m_frame;
    std::vector<ActorSummary> m_actors;
};

}  // namespace

Frame makeFrame(const World& world, const Registry& registry, const FrameRequest& request,
                const FormerCells& formerCells) {
    return FrameMaker(world, registry, request).make(request.cellSize >= FrameRequest::MIN_SPRITE_SIZE, formerCells);
}

CellRect wholeMap(const World& world) {
    const GridShape& shape = world.getGrid().getShape();
    const CellRect area = CellRect::areaOf(shape);
    if (shape.getKind().edges != Edges::Open || world.getActorCount() == 0) {
        return area;
    }
    const LocationList cells = world.getGrid().getOccupiedLocations();
    const auto [west, east] = std::ranges::minmax(cells, {}, &Location::getCol);
    const CellRect occupied{cells.front().getRow(), west.getCol(), cells.back().getRow(), east.getCol()};
    const bool isFarAway = occupied.intersected(area.grownBy(std::min(area.rows(), area.cols()) / 2)).isEmpty();
    return isFarAway ? occupied.grownBy(2).intersected(CellRect::allOf(shape)) : occupied.united(area);
}

}  // namespace gridworld::app
