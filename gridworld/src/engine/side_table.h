#pragma once

#include "engine/actor_pool.h"
#include "engine/rival_index.h"

#include <gridworld/detail/actor_data.h>
#include <gridworld/detail/actor_test.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

namespace gridworld::detail {

class WorldState;

/// Knows which actors of a world hold each side: how many there are, of which classes, and where.
///
/// Only the totals are always kept. The counts by class and the RivalIndex are built when they are first asked for, and
/// kept up to date from then on, so a run that never asks doesn't pay for them.
class SideTable {
public:
    explicit SideTable(WorldState& world) : m_world(world) {}

    /// Counts @p actor, which is in the grid, in the side of its colour.
    void add(Actor& actor);
    /// Undoes add(). @return Whether that was the side's last actor.
    bool remove(Actor& actor);
    /// Call it before a counted @p actor moves to @p cell.
    void noteMove(const ActorData& actor, Location cell) {
        if (m_rivals) {
            m_rivals->move(actor.location, cell, actor.color);
        }
    }

    bool tracksMoves() const { return m_rivals != nullptr; }
    void dropRivalIndexIfUnusedSince(std::int64_t step) {
        if (m_rivalsUsedAt < step) {
            m_rivals.reset();
        }
    }

    int sideCount() const { return static_cast<int>(m_countByRgb.size()); }
    int countOf(Color side) const;
    /// The number of actors on @p side that pass @p test.
    int countOf(Color side, ActorTest test) const;

    /// Calls `visit(side, count)`, in no particular order.
    template <class Visit>
    void forEachSide(Visit visit) const {
        for (const auto& [rgb, count] : m_countByRgb) {
            visit(Color::fromRgb(rgb), count);
        }
    }

    /// Calls `visit(side, classIndex, count)` for each count above zero, in no particular order.
    template <class Visit>
    void forEachSideAndClass(Visit visit) const {
        for (const auto& [key, count] : countsByClass()) {
            visit(Color::fromRgb(key >> 8U), static_cast<ClassIndex>(key), count);
        }
    }

    /// The nearest cell whose actor is on a side other than @p side. Ties go to the lower row, then the lower column.
    std::optional<Location> findNearestRival(Location from, Color side);

private:
    /// The key is a side's RGB value and a class's index, as `rgb << 8 | index`.
    using CountsByClass = std::unordered_map<std::uint32_t, int>;

    struct TestedCounts {
        ActorTest test;
        std::unordered_map<std::uint32_t, int> byRgb{};
    };

    const CountsByClass& countsByClass() const;

    WorldState& m_world;
    std::unordered_map<std::uint32_t, int> m_countByRgb;
    mutable std::optional<CountsByClass> m_countsByClass;
    mutable std::vector<TestedCounts> m_testedCounts;
    std::unique_ptr<RivalIndex> m_rivals;
    std::int64_t m_rivalsUsedAt = 0;
};

}  // namespace gridworld::detail
