#pragma once

#include "sides/side_table.h"

namespace gridworld::detail {

/// Counts the actors of each class on each side.
class SideClassCounts final : public WorldIndex {
public:
    explicit SideClassCounts(WorldState& world);

    /// Calls `visit(side, classIndex, count)` for each count above zero, in no particular order.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& [key, count] : m_counts.all()) {
            visit(Color::fromRgb(key >> 8U), static_cast<ClassIndex>(key), count);
        }
    }

    void onEnter(Actor& actor) override;
    void onLeave(Actor& actor) override;

private:
    Tallies m_counts;  ///< The key is a side's RGB value and a class's index, as `rgb << 8 | index`.
};

/// Counts the actors on each side that pass one test, for World::countOnSide().
class SideTestCounts final : public WorldIndex {
public:
    SideTestCounts(WorldState& world, ActorTest test);

    int countOf(Color side) const { return m_counts.countOf(side.getRgb()); }

    void onEnter(Actor& actor) override;
    void onLeave(Actor& actor) override;

private:
    ActorTest m_test;
    Tallies m_counts;
};

}  // namespace gridworld::detail
