#pragma once

#include <gridworld/actor.h>
#include <gridworld/detail/actor_test.h>
#include <gridworld/export.h>

#include <QVarLengthArray>

#include <concepts>

namespace gridworld {

/// A list of compass directions, used like a std::vector.
using DirectionList = QVarLengthArray<int, 8>;

namespace detail {
GRIDWORLD_EXPORT DirectionList findDirectionsToRival(const Actor& actor, ActorTest isTarget);
}

/// The directions in which a shortest way leads from @p actor to the nearest @p Target that holds a side other than
/// its own or an ally's. The most direct comes first. The list is empty if there is no way.
///
/// A way goes by steps to any of the eight neighbours. It goes round blocked ground, Rocks and the actor's own
/// targets, but ignores other actors, so a cell in one of these directions may be occupied.
///
/// It uses no random numbers. The world keeps the ways up to date for all sides at once, so a whole army can ask in
/// every step.
/// @throws Error unless the actor is in a grid, or if the actors of an unbounded grid are spread over more than
/// limits::MAX_CELLS cells.
template <std::derived_from<Actor> Target>
DirectionList findDirectionsToRival(const Actor& actor) {
    return detail::findDirectionsToRival(actor, instanceOf<Target>);
}

}  // namespace gridworld
