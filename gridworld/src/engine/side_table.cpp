#include "engine/side_table.h"

#include "engine/world_state.h"

#include <utility>

namespace gridworld::detail {
namespace {

std::uint32_t sideAndClassOf(const ActorData& actor) {
    return actor.color.getRgb() << 8U | actor.classIndex;
}

/// Subtracts one from a count, and erases its entry at zero. Returns whether the entry was erased.
bool decrement(std::unordered_map<std::uint32_t, int>& counts, std::uint32_t key) {
    const auto entry = counts.find(key);
    if (--entry->second > 0) {
        return false;
    }
    counts.erase(entry);
    return true;
}

}  // namespace

void SideTable::add(Actor& actor) {
    ActorData& data = WorldState::dataOf(actor);
    ++m_countByRgb[data.color.getRgb()];
    if (m_countsByClass) {
        ++(*m_countsByClass)[sideAndClassOf(data)];
    }
    for (auto& [test, byRgb] : m_testedCounts) {
        if (test(&actor)) {
            ++byRgb[data.color.getRgb()];
        }
    }
    if (m_rivals) {
        m_rivals->insert(data.location, data.color);
    }
    data.set(ActorData::HoldsSide);
}

bool SideTable::remove(Actor& actor) {
    ActorData& data = WorldState::dataOf(actor);
    data.clear(ActorData::HoldsSide);
    if (m_rivals) {
        m_rivals->erase(data.location);
    }
    for (auto& [test, byRgb] : m_testedCounts) {
        if (test(&actor)) {
            decrement(byRgb, data.color.getRgb());
        }
    }
    if (m_countsByClass) {
        decrement(*m_countsByClass, sideAndClassOf(data));
    }
    return decrement(m_countByRgb, data.color.getRgb());
}

int SideTable::countOf(Color side, ActorTest test) const {
    auto counts = std::ranges::find(m_testedCounts, test, &TestedCounts::test);
    if (counts == m_testedCounts.end()) {
        TestedCounts fresh{test};
        for (const Actor* actor : m_world.listActors()) {
            if (WorldState::dataOf(*actor).has(ActorData::HoldsSide) && test(actor)) {
                ++fresh.byRgb[actor->getColor().getRgb()];
            }
        }
        counts = m_testedCounts.insert(counts, std::move(fresh));
    }
    const auto entry = counts->byRgb.find(side.getRgb());
    return entry != counts->byRgb.end() ? entry->second : 0;
}

int SideTable::countOf(Color side) const {
    const auto entry = m_countByRgb.find(side.getRgb());
    return entry != m_countByRgb.end() ? entry->second : 0;
}

const SideTable::CountsByClass& SideTable::countsByClass() const {
    if (!m_countsByClass) {
        CountsByClass counts;
        for (const Actor* actor : m_world.listActors()) {
            if (const ActorData& data = WorldState::dataOf(*actor); data.has(ActorData::HoldsSide)) {
                ++counts[sideAndClassOf(data)];
            }
        }
        m_countsByClass = std::move(counts);
    }
    return *m_countsByClass;
}

std::optional<Location> SideTable::findNearestRival(Location from, Color side) {
    if (!m_rivals) {
        auto rivals = std::make_unique<RivalIndex>(m_world.grid.getShape());
        for (const Actor* actor : m_world.listActors()) {
            if (const ActorData& data = WorldState::dataOf(*actor); data.has(ActorData::HoldsSide)) {
                rivals->insert(data.location, data.color);
            }
        }
        m_rivals = std::move(rivals);
        m_world.trackAllMoves();
    }
    m_rivalsUsedAt = m_world.facts.step;
    return m_rivals->findNearest(from, side);
}

}  // namespace gridworld::detail
