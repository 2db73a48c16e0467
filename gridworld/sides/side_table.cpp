#include "sides/side_table.h"

#include "sides/side_facts.h"

#include <algorithm>

namespace gridworld::detail {

bool Tallies::subtract(std::uint32_t key) {
    const auto entry = m_counts.find(key);
    --entry->second;
    if (entry->second > 0) {
        return false;
    }
    m_counts.erase(entry);
    return true;
}

int Tallies::countOf(std::uint32_t key) const {
    const auto entry = m_counts.find(key);
    if (entry == m_counts.end()) {
        return 0;
    }
    return entry->second;
}

void SideTable::onEnter(Actor& actor) {
    if (actor.holdsSide()) {
        m_strengths.add(actor.getColor().getRgb());
        dataOf(actor).set(ActorData::HoldsSide);
    }
}

void SideTable::onLeave(Actor& actor) {
    if (!isCountedInSide(actor)) {
        return;
    }
    dataOf(actor).clear(ActorData::HoldsSide);
    const bool wasLast = m_strengths.subtract(actor.getColor().getRgb());
    if (!wasLast) {
        return;
    }
    noteFall(actor.getColor());
    if (m_world.listener != nullptr) {
        m_world.listener->onSideEnded(actor.getColor(), dataOf(actor).location);
    }
}

void SideTable::noteFall(Color side) {
    SideFacts& facts = sideFactsOf(m_world.facts);
    const bool isInContest = m_beganContested || facts.contest != Contest::None;
    const bool keepsRecord = !m_world.facts.legacyRules.contains(host::LegacyRule::NoRecordOfSides);
    if (isInContest && keepsRecord && facts.fallen.size() < MAX_FALLEN_SIDES) {
        facts.fallen.insert(side);
    }
}

void SideTable::onStepBegin() {
    // Sides that are all allies from the start win at once.
    m_beganContested = m_strengths.all().size() > 1;
}

void SideTable::onStepEnd() {
    if (hasRivalSides(m_world)) {
        setContest(m_world.facts, Contest::Open);
    } else if (m_beganContested || sideFactsOf(m_world.facts).contest == Contest::Open) {
        setContest(m_world.facts, Contest::Decided);
    }
}

void SideTable::onClear() {
    setContest(m_world.facts, Contest::None);
    SideFacts& facts = sideFactsOf(m_world.facts);
    facts.fallen.clear();
    facts.origins.clear();
}

void addSideTable(WorldCore& world) {
    WorldState::of(world).indexes.require<SideTable>();
}

const Tallies& strengthsIn(const WorldState& world) {
    static const Tallies none;
    if (const auto* table = world.indexes.find<SideTable>()) {
        return table->strengths();
    }
    return none;
}

bool hasRivalSides(const WorldState& world) {
    const auto& sides = strengthsIn(world).all();
    if (sides.size() < 2) {
        return false;
    }
    const host::Alliances& alliances = sideFactsOf(world.facts).alliances;
    const auto founderOf = [&](const auto& side) { return alliances.founderOf(Color::fromRgb(side.first)); };
    const Color first = founderOf(*sides.begin());
    return std::ranges::any_of(sides, [&](const auto& side) { return founderOf(side) != first; });
}

void setContest(WorldFacts& facts, Contest contest) {
    if (contest != Contest::None && std::ranges::count(facts.requiredIndexes, &addSideTable) == 0) {
        facts.requiredIndexes.push_back(addSideTable);
    }
    sideFactsOf(facts).contest = contest;
}

}  // namespace gridworld::detail
