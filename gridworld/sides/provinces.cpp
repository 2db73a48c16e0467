#include "sides/provinces.h"

#include "core/actor_listing.h"
#include "core/world_access.h"
#include "sides/nearest_source_map.h"
#include "sides/side_table.h"

#include <algorithm>
#include <bitset>
#include <unordered_set>

namespace gridworld::detail {

/// A rectangle of cells, cut into square nodes.
struct Lattice {
    std::int64_t top = 0;
    std::int64_t left = 0;
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::int64_t nodeSize = 1;

    int nodeRows() const { return static_cast<int>((rows + nodeSize - 1) / nodeSize); }
    int nodeCols() const { return static_cast<int>((cols + nodeSize - 1) / nodeSize); }

    std::optional<int> nodeOf(Location cell) const {
        const std::int64_t row = cell.getRow() - top;
        const std::int64_t col = cell.getCol() - left;
        if (row < 0 || row >= rows || col < 0 || col >= cols) {
            return std::nullopt;
        }
        if (nodeSize == 1) {
            return static_cast<int>((row * cols) + col);  // This usual case needs no division, which is slow.
        }
        return static_cast<int>((row / nodeSize * nodeCols()) + (col / nodeSize));
    }

    Location cornerOf(int node) const {
        return {static_cast<int>(top + (node / nodeCols() * nodeSize)),
                static_cast<int>(left + (node % nodeCols() * nodeSize))};
    }

    friend bool operator==(const Lattice& one, const Lattice& other) = default;
};

namespace {

using Stronghold = std::pair<Location, Color>;

/// The land of an unbounded grid grows by this many cells at a time, to take in a stronghold outside it.
constexpr std::int64_t LAND_MARGIN = 16;

/// Widens the @p length cells from @p first on, so that they take in @p coordinate and a margin round it.
void widenToInclude(std::int64_t& first, std::int64_t& length, int coordinate) {
    if (coordinate >= first && coordinate < first + length) {
        return;
    }
    const std::int64_t rounded = coordinate - (((coordinate % LAND_MARGIN) + LAND_MARGIN) % LAND_MARGIN);
    const std::int64_t end = std::max(first + length, rounded + (2 * LAND_MARGIN));
    first = std::min(first, rounded - LAND_MARGIN);
    length = end - first;
}

Lattice latticeFor(const GridShape& shape, const std::vector<Stronghold>& strongholds) {
    Lattice lattice{0, 0, shape.getRows(), shape.getCols()};
    if (shape.getKind().edges == Edges::Open) {
        for (const auto& [cell, side] : strongholds) {
            widenToInclude(lattice.top, lattice.rows, cell.getRow());
            widenToInclude(lattice.left, lattice.cols, cell.getCol());
        }
    }
    lattice.nodeSize = 1 + ((std::max(lattice.rows, lattice.cols) - 1) / NearestSourceMap::MAX_SIDE);
    while (std::int64_t{lattice.nodeRows()} * lattice.nodeCols() > NearestSourceMap::MAX_NODES) {
        lattice.nodeSize += 1 + (lattice.nodeSize / 8);
    }
    return lattice;
}

}  // namespace

/// Follows the strongholds of a world, and brings their provinces up to date when it is asked to.
class ProvinceIndex final : public WorldIndex {
public:
    using ClassSet = std::bitset<MAX_CLASSES>;

    explicit ProvinceIndex(WorldState& world) : m_world(world) { addSideTable(world); }

    void onEnter(Actor& actor) override {
        if (m_classes[classIndexOf(actor)] && isCountedInSide(actor) && !isStackable(actor)) {
            m_strongholds.insert(&actor);
        }
    }
    void onLeave(Actor& actor) override {
        if (m_classes[classIndexOf(actor)]) {
            m_strongholds.erase(&actor);
        }
    }
    void onBlocked(Location /*cell*/, bool /*isBlocked*/) override { m_lattice = {}; }

    /// @param classes The classes whose actors are strongholds.
    /// @return Whether there is a stronghold.
    bool update(const ClassSet& classes) {
        if (classes != m_classes) {
            m_classes = classes;
            m_strongholds.clear();
            for (Actor* actor : listActors(m_world)) {
                onEnter(*actor);
            }
        }
        if (m_strongholds.empty()) {
            return false;
        }
        std::vector<Stronghold> strongholds;
        strongholds.reserve(m_strongholds.size());
        for (const Actor* stronghold : m_strongholds) {
            strongholds.emplace_back(stronghold->getLocation(), stronghold->getColor());
        }
        std::ranges::sort(strongholds, {}, &Stronghold::first);
        useLattice(latticeFor(m_world.grid.getShape(), strongholds));

        m_sources.clear();
        for (const auto& [cell, side] : strongholds) {
            m_sources.push_back(m_lattice.nodeOf(cell).value());
            m_sideOfSource[m_sources.back()] = side;
        }
        if (m_lattice.nodeSize > 1) {
            std::ranges::sort(m_sources);
        }
        m_sources.erase(std::unique(m_sources.begin(), m_sources.end()), m_sources.end());
        m_map.setSources(m_sources);
        return true;
    }

    std::optional<Color> ownerOf(Location cell) const {
        const std::optional<int> node = m_lattice.nodeOf(cell);
        if (!node) {
            return std::nullopt;
        }
        return m_sideOfSource[m_map.sourceOf(*node)];
    }

    std::map<Color, std::int64_t> landBySide() const {
        std::map<Color, std::int64_t> land;
        for (const int source : m_sources) {
            land[m_sideOfSource[source]] += m_map.areaOf(source) * m_lattice.nodeSize * m_lattice.nodeSize;
        }
        return land;
    }

private:
    void useLattice(const Lattice& lattice) {
        if (lattice == m_lattice) {
            return;
        }
        m_lattice = lattice;
        const Grid& grid = m_world.grid;
        const int nodes = lattice.nodeRows() * lattice.nodeCols();
        std::vector<bool> isBlocked(nodes);
        for (int node = 0; node < nodes && grid.hasGround(); ++node) {
            isBlocked[node] = !grid.isValid(lattice.cornerOf(node));
        }
        const bool wraps = grid.getShape().getKind().edges == Edges::Wrapped;
        m_map = NearestSourceMap(lattice.nodeRows(), lattice.nodeCols(), wraps, std::move(isBlocked));
        m_sideOfSource.assign(nodes, Color());
    }

    WorldState& m_world;
    ClassSet m_classes;
    std::unordered_set<const Actor*> m_strongholds;
    Lattice m_lattice;
    NearestSourceMap m_map;
    std::vector<int> m_sources;
    std::vector<Color> m_sideOfSource;  ///< By node.
};

}  // namespace gridworld::detail

namespace gridworld::host {

void Provinces::discardMapOf(World& world) {
    detail::WorldAccess::state(world).indexes.discard<detail::ProvinceIndex>();
}

Provinces::Provinces(const World& world, const Registry& registry) {
    const detail::WorldState& state = detail::WorldAccess::state(world);
    detail::ProvinceIndex::ClassSet classes;
    for (std::size_t index = 0; index < state.actors.classCount(); ++index) {
        const ActorType* const type =
            registry.findType(*state.actors.classAt(static_cast<detail::ClassIndex>(index)).type);
        classes[index] = type != nullptr && type->isStronghold();
    }
    if (classes.none()) {
        return;
    }
    auto& provinces = state.indexes.require<detail::ProvinceIndex>();
    if (provinces.update(classes)) {
        m_index = &provinces;
    }
}

std::optional<Color> Provinces::ownerOf(Location cell) const {
    if (isEmpty()) {
        return std::nullopt;
    }
    return m_index->ownerOf(cell);
}

std::map<Color, std::int64_t> Provinces::landBySide() const {
    if (isEmpty()) {
        return {};
    }
    return m_index->landBySide();
}

}  // namespace gridworld::host
