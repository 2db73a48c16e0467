#include "paint/frame_maker.h"

#include "core/actors.h"
#include "core/layers.h"
#include "paint/armies.h"
#include "paint/blend.h"
#include "paint/bubbles.h"
#include "paint/colors.h"
#include "paint/ground_colors.h"
#include "paint/labels.h"
#include "paint/layer_palette.h"
#include "paint/stripes.h"
#include "plugins/plugin_sprites.h"
#include "sides/actor_summary.h"
#include "sides/provinces.h"
#include "text/named_lists.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace gridworld::app {
namespace {

using host::ActorSummary;
using host::SideRole;

constexpr unsigned TINT_OVER_TERRAIN = 30;

/// Finding armies and sieges asks each actor, which is too slow for a view of more actors than this.
constexpr std::size_t MAX_ACTORS_FOR_ARMIES = 20'000;
constexpr unsigned FADED_DOT = 40;
constexpr unsigned FIGHT_DOT = 200;
/// The size of an actor that keeps its sprite although its cell is too small for one, in logical pixels.
constexpr int ICON_SIZE = 16;
/// Strongholds, or other actors, are drawn as icons only while those would cover no more than this share of the view.
constexpr double MAX_STRONGHOLD_COVER = 0.12;
constexpr double MAX_ACTOR_COVER = 0.08;

/// Rounds down to a multiple of @p stride. A frame that starts there groups the same cells into each pixel wherever the
/// view is, so a zoomed-out map doesn't flicker as it is panned.
int roundedDown(int coordinate, int stride) {
    return coordinate - (((coordinate % stride) + stride) % stride);
}

bool hasEnemyNearby(const Actor& stronghold) {
    constexpr int SIEGE_DISTANCE = 2;
    const auto isEnemy = [&](const Actor* other) {
        return other->holdsSide() && other->getColor() != stronghold.getColor() && !stronghold.isAlliedWith(*other);
    };
    return std::ranges::any_of(stronghold.getGrid().getNeighborsWithin(stronghold.getLocation(), SIEGE_DISTANCE),
                               isEnemy);
}

/// The layer called @p name, or if that is unset, the first that is an overlay or isn't one, as @p isOverlay says.
const host::LayerStore* findLayerToPaint(const World& world, const std::optional<QString>& name, bool isOverlay) {
    for (const host::LayerStore& store : host::layersOf(world)) {
        if (name ? store.layer().getName() == name : store.layer().isOverlay() == isOverlay) {
            return &store;
        }
    }
    return nullptr;
}

/// Builds one frame: the layer or the terrain, then the ground, the territory, the fights and the actors.
class FrameMaker {
public:
    FrameMaker(const World& world, const Registry& registry, const FrameRequest& request, const FrameContext& context)
        : m_world(world), m_registry(registry), m_request(request), m_context(context), m_style(request.style) {
        const CellRect all = CellRect::allOf(world.getGrid().getShape());
        m_frame.stride = static_cast<int>(std::ceil(1 / std::min(request.cellSize, 1.0)));
        // The frame is larger than the view, because what is just outside can move in or make shallows.
        m_frame.cells = request.cells.grownBy(SHALLOWS_CELLS).intersected(all);
        if (m_frame.cells.isEmpty()) {
            return;
        }
        m_frame.cells.top = roundedDown(m_frame.cells.top, m_frame.stride);
        m_frame.cells.left = roundedDown(m_frame.cells.left, m_frame.stride);
        const QPoint last = m_frame.pixelOf(m_frame.cells.bottomRight());
        m_frame.ground = QImage(last.x() + 1, last.y() + 1, QImage::Format_RGB32);
        if (m_frame.ground.isNull()) {
            throw std::bad_alloc();
        }
        m_pixels = reinterpret_cast<QRgb*>(m_frame.ground.bits());
        m_width = static_cast<std::size_t>(m_frame.ground.width());
    }

    Frame make() && {
        if (m_frame.ground.isNull()) {
            return {};
        }
        m_actors = host::summarizeActorsIn(m_world, m_registry, m_frame.cells.topLeft(), m_frame.cells.bottomRight());
        m_frame.pixelRatio = m_request.pixelRatio;
        m_frame.pickedSide = m_style.pickedSide;
        const GridShape& shape = m_world.getGrid().getShape();
        if (shape.getKind().edges == Edges::Wrapped) {
            m_frame.torus = CellRect::areaOf(shape);
        }
        bool hasLayer = paintLayer();
        bool isPlain = false;
        if (!hasLayer) {
            const bool hasTerrain = paintTerrain();
            isPlain = !hasTerrain;
        }
        if (paintOverlay()) {
            hasLayer = true;
            isPlain = false;
        }
        if (m_world.getGrid().hasGround()) {
            m_relief = paintGroundColors(m_frame, m_world.getGrid(), hasRoomForMarks(), hasLayer);
            if (hasRoomForMarks()) {
                m_frame.relief = m_relief;
            }
            m_frame.hasGround = true;
        }
        const auto holdsSide = [](const ActorSummary& actor) {
            return actor.role == SideRole::Unit || actor.role == SideRole::Stronghold;
        };
        m_hasSides = std::ranges::any_of(m_actors, holdsSide);
        if (m_style.territory) {
            paintTerritory(isPlain);
        }
        if (!m_style.units) {
            std::erase_if(m_actors, [](const ActorSummary& actor) { return actor.role != SideRole::Stronghold; });
        }
        addActors();
        if (hasRoomForMarks() && host::hasStackableActors(m_world)) {
            addCrowds();
        }
        if (m_hasSides && hasRoomForMarks() && m_actors.size() <= MAX_ACTORS_FOR_ARMIES) {
            addArmies();
            addSieges();
        }
        std::stable_partition(m_frame.figures.begin(), m_frame.figures.end(), std::not_fn(&Figure::isStronghold));
        addFights();
        if (m_context.totals != nullptr) {
            m_frame.bubbles = bubblesOf(m_context.totals->speeches, m_frame.cells);
        }
        return std::move(m_frame);
    }

private:
    bool isFaded(Color color) const { return m_style.pickedSide && m_style.pickedSide != color; }

    bool hasRoomForMarks() const { return m_request.cellSize >= FrameRequest::MIN_MARK_SIZE; }

    QRgb& groundAt(Location cell) {
        const QPoint place = m_frame.pixelOf(cell);
        return m_pixels[(place.y() * m_width) + place.x()];
    }

    /// In small cells, actors keep their sprites only if there are few in their role. These sprites are drawn larger
    /// than their cells, so that even one actor on a vast map can be found.
    void addActors() {
        if (m_request.cellSize >= FrameRequest::MIN_SPRITE_SIZE) {
            m_frame.figures.reserve(m_actors.size());
            for (const ActorSummary& actor : m_actors) {
                addFigure(actor);
            }
            return;
        }
        m_frame.minFigureSize = qRound(ICON_SIZE * m_request.pixelRatio);
        const double roomForIcons =
            1.0 * m_frame.cells.rows() * m_frame.cells.cols() * std::pow(m_request.cellSize / m_frame.minFigureSize, 2);
        std::array<int, 4> countByRole{};
        for (const ActorSummary& actor : m_actors) {
            ++countByRole[static_cast<std::size_t>(actor.role)];
        }
        const auto [others, walls, units, strongholds] = countByRole;
        const bool strongholdsAreFew = strongholds <= std::max(MAX_STRONGHOLD_COVER * roomForIcons, 1.0);
        const bool othersAreFew = strongholds == 0 && others + units <= std::max(MAX_ACTOR_COVER * roomForIcons, 1.0);
        const bool wallsAreFew = !hasRoomForMarks() && std::ssize(m_actors) <= MAX_ACTOR_COVER * roomForIcons / 8;
        const std::array keepsSprite{othersAreFew, wallsAreFew, othersAreFew, strongholdsAreFew};

        const bool withMarks = hasRoomForMarks();
        for (const ActorSummary& actor : m_actors) {
            if (keepsSprite[static_cast<std::size_t>(actor.role)]) {
                addFigure(actor);
            } else if (withMarks) {
                addMark(actor);
            } else if (isFaded(actor.color)) {
                QRgb& pixel = groundAt(actor.cell);
                pixel = mixed(pixel, toRgb(actor.color), FADED_DOT);
            } else {
                groundAt(actor.cell) = toRgb(actor.color);
            }
        }
    }

    Location formerCellOf(const ActorSummary& summary) const {
        const Location cell = summary.cell;
        if (m_context.formerCells == nullptr || m_context.formerCells->isEmpty()) {
            return cell;
        }
        // Across the edge of a torus, an actor glides in from outside rather than over the whole map.
        const Location back = m_world.getGrid().getOffset(cell, m_context.formerCells->value(summary.actor, cell));
        return {cell.getRow() + back.getRow(), cell.getCol() + back.getCol()};
    }

    void addFigure(const ActorSummary& summary) {
        const auto& [actor, cell, color, role] = summary;
        m_frame.figures.push_back({cell, formerCellOf(summary), color, actor->getDirection(), isFaded(color),
                                   appearanceOf(*actor), role == SideRole::Stronghold});
        m_frame.figures.back().isInBoat = role == SideRole::Unit && reliefAt(cell) == Relief::SeaLane;
        if (!m_style.names) {
            m_frame.figures.back().appearance.name.clear();
        }
    }

    Relief reliefAt(Location cell) const {
        if (m_relief.empty()) {
            return Relief::Flat;
        }
        const QPoint place = m_frame.pixelOf(cell);
        return m_relief[(place.y() * m_width) + place.x()];
    }

    void addArmies() {
        std::vector<Army> units;
        for (const std::size_t index : host::findActorsInArmies(m_actors)) {
            const ActorSummary& unit = m_actors[index];
            if (!isFaded(unit.color)) {
                units.push_back({unit.color, {{unit.cell, formerCellOf(unit)}}});
            }
        }
        m_frame.armies = gatherArmies(units);
    }

    void addSieges() {
        for (const ActorSummary& actor : m_actors) {
            if (actor.role != SideRole::Stronghold || isFaded(actor.color)) {
                continue;
            }
            const std::optional<double> walls = appearanceOf(*actor.actor).health;
            if (walls && hasEnemyNearby(*actor.actor)) {
                m_frame.sieges.push_back({actor.cell, *walls});
            }
        }
    }

    Mark::Shape markShapeOf(SideRole role) const {
        if (role == SideRole::Wall) {
            return Mark::Shape::Square;
        }
        if (role == SideRole::Stronghold) {
            return Mark::Shape::Tower;
        }
        if (m_hasSides) {
            return Mark::Shape::Disc;  // The discs are small so that the territory shows between them.
        }
        return Mark::Shape::LargeDisc;
    }

    void addMark(const ActorSummary& actor) {
        m_frame.marks.push_back(
            {actor.cell, formerCellOf(actor), toRgb(actor.color), markShapeOf(actor.role), isFaded(actor.color)});
    }

    void addFights() {
        if (m_context.totals == nullptr || !m_style.effects) {
            return;
        }
        // Where sprites and flashes can be seen, a glow helps only to find the fronts between territories.
        if (m_request.cellSize >= FrameRequest::MIN_SPRITE_SIZE && m_frame.owners.empty()) {
            return;
        }
        for (const auto& [step, cell] : m_context.totals->fights) {
            if (!m_frame.cells.contains(cell)) {
                continue;
            }
            if (hasRoomForMarks()) {
                m_frame.fights.push_back(cell);
            } else {
                groundAt(cell) = mixed(groundAt(cell), FIGHT_GLOW, FIGHT_DOT);
            }
        }
    }

    /// Calls `visit(index, cell)` for each pixel of the ground.
    template <class Visit>
    void forEachPixel(Visit visit) const {
        std::size_t index = 0;
        for (int y = 0; y < m_frame.ground.height(); ++y) {
            for (int x = 0; std::cmp_less(x, m_width); ++x) {
                visit(index,
                      Location(m_frame.cells.top + (y * m_frame.stride), m_frame.cells.left + (x * m_frame.stride)));
                ++index;
            }
        }
    }

    template <class ColorAt>
    void paintGround(ColorAt colorAt) {
        forEachPixel([&](std::size_t index, Location cell) { m_pixels[index] = colorAt(cell); });
    }

    /// @return Whether there is a layer to paint.
    bool paintLayer() {
        const host::LayerStore* const store = findLayerToPaint(m_world, m_style.layer, false);
        if (store == nullptr) {
            return false;
        }
        const LayerPalette palette(store->layer());
        paintGround([&](Location cell) { return palette.colorOf(store->getNumber(cell)); });
        return true;
    }

    /// @return Whether there is an overlay to paint.
    bool paintOverlay() {
        const host::LayerStore* const store = findLayerToPaint(m_world, m_style.overlay, true);
        if (store == nullptr) {
            return false;
        }
        const LayerPalette palette(store->layer());
        forEachPixel([&](std::size_t index, Location cell) {
            m_pixels[index] = palette.colorOver(m_pixels[index], store->getNumber(cell));
        });
        return true;
    }

    /// Notes how many actors are in each cell that has several.
    void addCrowds() {
        std::map<Location, int> counts;
        for (const ActorSummary& actor : m_actors) {
            if (actor.actor->is<StackableActor>()) {
                ++counts[actor.cell];
            }
        }
        for (const auto& [cell, stacked] : counts) {
            const int count = stacked + (m_world.getGrid().get(cell) != nullptr ? 1 : 0);
            if (count > 1) {
                m_frame.crowds.push_back({cell, count});
            }
        }
    }

    /// @return Whether there is a terrain. If not, the ground is painted plain.
    bool paintTerrain() {
        const Terrain* const terrain = host::findNamed(m_registry.getTerrains(), m_world.getTerrain());
        if (terrain == nullptr) {
            m_frame.ground.fill(PLAIN_GROUND);
            return false;
        }
        paintGround([&](Location cell) { return toRgb(terrain->ground(m_world.getGrid(), cell)); });
        if (terrain->scenery && m_request.cellSize >= FrameRequest::MIN_SPRITE_SIZE) {
            addScenery(*terrain);
        }
        return true;
    }

    void addScenery(const Terrain& terrain) {
        const Grid& grid = m_world.getGrid();
        forEachPixel([&](std::size_t /*index*/, Location cell) {
            QString sprite = terrain.scenery(grid, cell);
            if (!sprite.isEmpty() && grid.getGround(cell) == GroundKind::PLAIN) {
                m_frame.scenery.push_back({cell, std::move(sprite)});
            }
        });
    }

    /// Mixes the colour of each pixel's owner into the ground.
    void tintGround(const std::vector<QRgb>& owners, unsigned tint) {
        for (std::size_t index = 0; index < owners.size(); ++index) {
            const QRgb owner = owners[index];
            if (owner != Frame::NO_OWNER) {
                const bool faded = isFaded(Color::fromRgb(owner));
                m_pixels[index] = mixed(m_pixels[index], owner, faded ? FADED_TINT : tint);
            }
        }
    }

    /// @param isPlain Whether there is neither a terrain nor a layer.
    void paintTerritory(bool isPlain) {
        const host::Provinces provinces(m_world, m_registry);
        if (provinces.isEmpty()) {
            return;
        }
        std::vector<QRgb> owners(m_width * m_frame.ground.height(), Frame::NO_OWNER);
        forEachPixel([&](std::size_t index, Location cell) {
            const std::optional<Color> owner = provinces.ownerOf(cell);
            if (owner && (m_relief.empty() || !isOffshore(m_relief[index]))) {
                owners[index] = toRgb(*owner);
            }
        });
        if (m_context.names != nullptr && m_style.names) {
            m_frame.labels = placeLabels(m_frame, owners, m_request, *m_context.names);
        }

        if (isPlain && hasRoomForMarks()) {
            m_frame.relief.resize(owners.size(), Relief::Flat);
        }
        if (m_frame.relief.empty()) {
            // Over a terrain or a layer, territory is a light tint with no borders, so that snow still looks like snow.
            tintGround(owners, isPlain ? TERRITORY_TINT : TINT_OVER_TERRAIN);
        } else {
            m_frame.owners = std::move(owners);
            m_frame.stripes = stripesOf(m_world);
        }
    }

    const World& m_world;
    const Registry& m_registry;
    const FrameRequest& m_request;
    const FrameContext& m_context;
    MapStyle m_style;
    Frame m_frame;
    QRgb* m_pixels = nullptr;  ///< The pixels of the frame's ground.
    std::size_t m_width = 0;
    bool m_hasSides = false;  ///< Whether any actor in the frame holds a side.
    std::vector<ActorSummary> m_actors;
    std::vector<Relief> m_relief;  ///< The relief of each pixel. It is empty if the world has no ground.
};

}  // namespace

Frame makeFrame(const World& world, const Registry& registry, const FrameRequest& request,
                const FrameContext& context) {
    return FrameMaker(world, registry, request, context).make();
}

CellRect wholeMap(const World& world) {
    const GridShape& shape = world.getGrid().getShape();
    const CellRect area = CellRect::areaOf(shape);
    if (shape.getKind().edges != Edges::Open || world.getActorCount() == 0) {
        return area;
    }
    LocationList cells;
    std::ranges::transform(world.getActors(), std::back_inserter(cells), &Actor::getLocation);
    const auto [west, east] = std::ranges::minmax(cells, {}, &Location::getCol);
    const CellRect occupied{cells.front().getRow(), west.getCol(), cells.back().getRow(), east.getCol()};
    const CellRect surroundings = area.grownBy(std::min(area.rows(), area.cols()) / 2);
    const bool isFarAway = occupied.intersected(surroundings).isEmpty();
    if (isFarAway) {
        return occupied.grownBy(2).intersected(CellRect::allOf(shape));
    }
    return occupied.united(area);
}

}  // namespace gridworld::app
