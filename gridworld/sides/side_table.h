#pragma once

#include "core/world_state.h"

#include <cstdint>
#include <unordered_map>

namespace gridworld::detail {

/// Counts by a number, such as a side's RGB value. It has no entry for a count of zero.
class Tallies {
public:
    void add(std::uint32_t key) { ++m_counts[key]; }
    /// @return Whether that was the key's last.
    bool subtract(std::uint32_t key);

    int countOf(std::uint32_t key) const;
    /// Each key with its count, in no particular order.
    const std::unordered_map<std::uint32_t, int>& all() const { return m_counts; }

private:
    std::unordered_map<std::uint32_t, int> m_counts;
};

/// Knows which actors hold a side and how many each side has, and follows the contest between the sides. A world gets
/// it with the first class that can hold a side. The other indexes of sides rely on the flag that it sets.
class SideTable final : public WorldIndex {
public:
    explicit SideTable(WorldState& world) : m_world(world) {}

    /// The number of actors on each side, by its RGB value.
    const Tallies& strengths() const { return m_strengths; }

    void onEnter(Actor& actor) override;
    void onLeave(Actor& actor) override;
    void onStepBegin() override;
    void onStepEnd() override;
    void onClear() override;

private:
    void noteFall(Color side);

    WorldState& m_world;
    Tallies m_strengths;
    bool m_beganContested = false;  ///< Whether the present step began with several sides.
};

/// Whether the SideTable counts @p actor in the side of its colour.
inline bool isCountedInSide(const Actor& actor) {
    return dataOf(actor).has(ActorData::HoldsSide);
}

/// Whether any two of the sides that have actors are not in one alliance.
bool hasRivalSides(const WorldState& world);

/// SideTable::strengths(), which is empty for a world that has no such table.
const Tallies& strengthsIn(const WorldState& world);

}  // namespace gridworld::detail
