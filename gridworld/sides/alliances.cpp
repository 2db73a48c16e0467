#include "sides/alliances.h"

#include "core/world_access.h"
#include "sides/rival_index.h"
#include "sides/route_field.h"
#include "sides/side_facts.h"

#include <algorithm>
#include <set>

namespace gridworld::host {

Alliances::Alliances(std::vector<Sides> alliances, Sides league)
    : m_alliances(std::move(alliances)), m_league(std::move(league)) {
    std::ranges::sort(m_league);
    m_league.erase(std::unique(m_league.begin(), m_league.end()), m_league.end());
    std::erase_if(m_alliances, [](const Sides& sides) { return sides.size() < 2; });
    for (std::size_t index = 0; index < m_alliances.size(); ++index) {
        for (const Color side : m_alliances[index]) {
            m_allianceOfSide[side] = index;
            m_teams[side] = m_alliances[index].front();
        }
    }

    std::set<Color> foundersInLeague;
    for (const Color member : m_league) {
        foundersInLeague.insert(founderOf(member));
    }
    for (const Color founder : foundersInLeague) {
        for (const Color side : allianceOf(founder)) {
            m_teams[side] = m_league.front();
        }
    }
}

Alliances::Sides Alliances::allianceOf(Color side) const {
    const auto found = m_allianceOfSide.find(side);
    if (found == m_allianceOfSide.end()) {
        return {side};
    }
    return m_alliances[found->second];
}

Color Alliances::founderOf(Color side) const {
    const auto found = m_allianceOfSide.find(side);
    if (found == m_allianceOfSide.end()) {
        return side;
    }
    return m_alliances[found->second].front();
}

Color Alliances::teamOf(Color side) const {
    const auto found = m_teams.find(side);
    if (found == m_teams.end()) {
        return side;
    }
    return found->second;
}

Alliances Alliances::joined(Color one, Color other) const {
    if (founderOf(one) == founderOf(other)) {
        return *this;
    }
    Sides both = allianceOf(one);
    std::ranges::copy(allianceOf(other), std::back_inserter(both));
    std::vector<Sides> alliances = m_alliances;
    std::erase_if(alliances, [&](const Sides& sides) {
        return sides.front() == founderOf(one) || sides.front() == founderOf(other);
    });
    alliances.push_back(std::move(both));
    return {std::move(alliances), m_league};
}

Alliances Alliances::without(Color side) const {
    std::vector<Sides> alliances = m_alliances;
    for (Sides& sides : alliances) {
        std::erase(sides, side);
    }
    return {std::move(alliances), m_league};
}

Alliances Alliances::recolored(Color from, Color to) const {
    std::vector<Sides> alliances = without(to).m_alliances;
    for (Sides& sides : alliances) {
        std::ranges::replace(sides, from, to);
    }
    Sides league = m_league;
    std::erase(league, to);
    std::ranges::replace(league, from, to);
    return {std::move(alliances), std::move(league)};
}

const Alliances& alliancesOf(const World& world) {
    return detail::sideFactsOf(detail::WorldAccess::state(world).facts).alliances;
}

void setAlliances(World& world, Alliances alliances) {
    detail::WorldState& state = detail::WorldAccess::state(world);
    detail::sideFactsOf(state.facts).alliances = std::move(alliances);
    // These two go by teams.
    state.indexes.discard<detail::RivalIndex>();
    state.indexes.discard<detail::RouteField>();
}

}  // namespace gridworld::host
