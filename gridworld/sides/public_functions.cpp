// Answers the public API's questions about sides from the indexes in this folder.

#include "core/world_access.h"
#include "sides/rival_index.h"
#include "sides/route_field.h"
#include "sides/side_class_counts.h"
#include "sides/side_facts.h"
#include "sides/side_table.h"

#include <algorithm>

namespace gridworld {

using detail::WorldAccess;
using detail::WorldState;

bool Actor::holdsSide() const {
    return false;
}

void Actor::changeSide(Color color) {
    if (color == m_actorData.color) {
        return;
    }
    detail::IndexSet& indexes = WorldState::of(*m_actorData.core).indexes;
    indexes.noteLeave(*this);
    m_actorData.color = color;
    indexes.noteEnter(*this);
}

void Actor::recount() {
    if (!isInGrid() || holdsSide() == detail::isCountedInSide(*this)) {
        return;
    }
    detail::IndexSet& indexes = WorldState::of(*m_actorData.core).indexes;
    indexes.noteLeave(*this);
    indexes.noteEnter(*this);
}

bool Actor::isAlliedWith(const Actor& other) const {
    if (!belongsToWorld()) {
        return false;
    }
    return getWorld().areAllied(getColor(), other.getColor()) && other.holdsSide();
}

Actor* Actor::findNearestRival() const {
    requireGrid("findNearestRival");
    const auto& rivals = WorldState::of(*m_actorData.core).indexes.require<detail::RivalIndex>();
    const std::optional<Location> cell = rivals.findNearest(getLocation(), getColor());
    if (!cell) {
        return nullptr;
    }
    const ActorList actors = getGrid().getActorsAt(*cell);
    return *std::ranges::find_if(actors, [this](const Actor* other) {
        return detail::isCountedInSide(*other) && other->getColor() != getColor() &&
               !getWorld().areAllied(getColor(), other->getColor());
    });
}

DirectionList detail::findDirectionsToRival(const Actor& actor, ActorTest isTarget) {
    auto& routes = WorldState::of(actor.getGrid()).indexes.require<detail::RouteField>(isTarget);
    return routes.directionsFrom(actor.getLocation(), actor.getColor());
}

int World::countOfSide(Color side) const {
    return detail::strengthsIn(WorldAccess::state(*this)).countOf(side.getRgb());
}

int World::countPassing(detail::ActorTest test, Color side) const {
    return WorldAccess::state(*this).indexes.require<detail::SideTestCounts>(test).countOf(side);
}

std::vector<Color> World::getSides() const {
    std::vector<Color> sides;
    for (const auto& [rgb, actors] : detail::strengthsIn(WorldAccess::state(*this)).all()) {
        sides.push_back(Color::fromRgb(rgb));
    }
    std::ranges::sort(sides);
    return sides;
}

std::vector<Color> World::getPastAndPresentSides() const {
    if (host::hasLegacyRule(*this, host::LegacyRule::NoRecordOfSides)) {
        return {};
    }
    std::vector<Color> sides;
    std::ranges::set_union(getSides(), detail::sideFactsOf(WorldAccess::state(*this).facts).fallen,
                           std::back_inserter(sides));
    return sides;
}

void World::nameSideAfter(Color side, Color parent, const QStringList& words) {
    host::SideOrigins& origins = detail::sideFactsOf(WorldAccess::state(*this).facts).origins;
    if (host::hasLegacyRule(*this, host::LegacyRule::NoRecordOfSides) ||
        origins.size() >= host::MAX_CHOSEN_SIDE_NAMES) {
        return;
    }
    for (const QString& word : words) {
        const host::SideOrigin origin{parent, word};
        if (std::ranges::count(origins, origin, &host::SideOrigins::value_type::second) == 0) {
            origins[side] = origin;
            return;
        }
    }
}

bool World::areAllied(Color one, Color other) const {
    const host::Alliances& alliances = host::alliancesOf(*this);
    return !alliances.isEmpty() && one != other && alliances.teamOf(one) == alliances.teamOf(other);
}

std::vector<Color> World::getAlliance(Color side) const {
    return host::alliancesOf(*this).allianceOf(side);
}

void World::makeAlliance(Color one, Color other) {
    host::setAlliances(*this, host::alliancesOf(*this).joined(one, other));
}

void World::leaveAlliance(Color side) {
    host::setAlliances(*this, host::alliancesOf(*this).without(side));
}

std::vector<Color> World::getLeague() const {
    return host::alliancesOf(*this).league();
}

void World::setLeague(std::vector<Color> sides) {
    host::setAlliances(*this, {host::alliancesOf(*this).alliances(), std::move(sides)});
}

Outcome World::getOutcome() const {
    const WorldState& state = WorldAccess::state(*this);
    if (detail::sideFactsOf(state.facts).contest != detail::Contest::Decided || detail::hasRivalSides(state)) {
        return Outcome::Undecided;
    }
    if (detail::strengthsIn(state).all().empty()) {
        return Outcome::Drawn;
    }
    return Outcome::Won;
}

std::optional<Color> World::getWinner() const {
    const std::vector<Color> winners = getWinners();
    if (winners.empty()) {
        return std::nullopt;
    }
    return winners.front();
}

std::vector<Color> World::getWinners() const {
    if (getOutcome() != Outcome::Won) {
        return {};
    }
    std::vector<Color> winners = getAlliance(getSides().front());
    std::erase_if(winners, [this](Color side) { return countOfSide(side) == 0; });
    return winners;
}

void WorldListener::onSideEnded(Color /*side*/, Location /*location*/) {}

}  // namespace gridworld
