#pragma once

#include "core/world_index.h"
#include "sides/alliances.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gridworld::detail {

/// A quadtree that finds the nearest actor of another side. It holds the cell and colour of every actor that has a
/// side. Allies all have the colour of their team here. Each node records whether all its actors have one colour, so a
/// search skips friendly areas as quickly as empty ones.
class RivalIndex final : public WorldIndex {
public:
    explicit RivalIndex(WorldState& world);

    bool followsEveryMove() const override { return true; }
    void onEnter(Actor& actor) override;
    void onMove(const Actor& actor, Location from) override;
    void onLeave(Actor& actor) override;

    /// The nearest cell whose actor is not in the team of @p side. Ties go to the lower row, then the lower column.
    std::optional<Location> findNearest(Location from, Color side) const;

private:
    /// Sums up the actors under a node: their RGB value if they all have one colour, or else NO_SIDES or MIXED_SIDES.
    using Summary = std::uint32_t;
    static constexpr Summary NO_SIDES = 1U << 24U;
    static constexpr Summary MIXED_SIDES = NO_SIDES + 1;
    static constexpr std::int64_t LEAF_SIZE = 8;

    struct Square {
        std::int64_t top = 0;
        std::int64_t left = 0;
        std::int64_t size = LEAF_SIZE;

        bool contains(Location cell) const;
        std::size_t quarterOf(Location cell) const;
        Square quarter(std::size_t which) const;
    };
    struct Entry {
        Location cell;
        Color side;

        friend bool operator==(const Entry& one, const Entry& other) = default;
    };
    struct Node {
        Summary summary = NO_SIDES;
        std::array<std::unique_ptr<Node>, 4> quarters;
        std::vector<Entry> entries;  ///< Only leaves have entries.
    };
    struct Search;

    void insert(Location cell, Color side);
    void move(Location from, Location to, Color side);
    void growToward(Location cell);
    static Summary combine(Summary one, Summary other);
    static void erase(std::unique_ptr<Node>& node, Square square, Entry gone);
    std::int64_t squaredDistance(Location from, Square square) const;
    void search(const Node& node, Square square, Search& state) const;

    host::Alliances m_alliances;
    std::int64_t m_wrapRows = 0;  ///< 0 unless the grid is a torus.
    std::int64_t m_wrapCols = 0;
    Square m_extent;
    std::unique_ptr<Node> m_root;
};

}  // namespace gridworld::detail
