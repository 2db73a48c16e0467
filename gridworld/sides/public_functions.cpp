// Answers the public API's questions about sides from the indexes in this folder.

#include "core/world_access.h"
#include "sides/rival_index.h"
#include "sides/route_field.h"
#include "sides/side_class_counts.h"
#include "sides/side_facts.h"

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

Actor* Actor::findNearestRival() const {
    requireGrid("findNearestRival");
    const auto& rivals = WorldState::of(*m_actorData.core).indexes.require<detail::RivalIndex>();
    const std::optional<Location> cell = rivals.findNearest(getLocation(), getColor());
    if (!cell) {
        return nullptr;
    }
    return getGrid().get(*cell);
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

Outcome World::getOutcome() const {
    const WorldState& state = WorldAccess::state(*this);
    const std::size_t sides = detail::strengthsIn(state).all().size();
    if (sides > 1 || detail::sideFactsOf(state.facts).contest != detail::Contest::Decided) {
        return Outcome::Undecided;
    }
    if (sides == 0) {
        return Outcome::Drawn;
    }
    return Outcome::Won;
}

std::optional<Color> World::getWinner() const {
    if (getOutcome() != Outcome::Won) {
        return std::nullopt;
    }
    return getSides().front();
}

void WorldListener::onSideEnded(Color /*side*/, Location /*location*/) {}

}  // namespace gridworld
