#include "core/type_listing.h"

#include "core/actor_listing.h"

#include <algorithm>

namespace gridworld::detail {

const std::vector<Actor*>& TypeListing::actors() {
    // Moves are not followed, but they can only change the order.
    if (m_isStale || !std::ranges::is_sorted(m_actors, {}, &Actor::getLocation)) {
        m_actors = listActors(m_world);
        std::erase_if(m_actors, std::not_fn(m_test));
        m_isStale = false;
    }
    return m_actors;
}

}  // namespace gridworld::detail
