#include "sides/actor_summary.h"

#include "core/actor_listing.h"
#include "core/prefetch.h"
#include "core/world_access.h"
#include "reflection/reflection.h"
#include "sides/side_table.h"

#include <gridworld/rock.h>

#include <algorithm>
#include <array>

namespace gridworld::host {

std::vector<ActorSummary> summarizeActorsIn(const World& world, const Registry& registry, Location topLeft,
                                            Location bottomRight) {
    const detail::WorldState& state = detail::WorldAccess::state(world);
    std::array<SideRole, detail::MAX_CLASSES> roleByClass{};
    roleByClass.fill(SideRole::Unit);
    for (std::size_t index = 0; index < state.actors.classCount(); ++index) {
        const ActorType* const type =
            registry.findType(*state.actors.classAt(static_cast<detail::ClassIndex>(index)).type);
        if (type != nullptr && type->isStronghold()) {
            roleByClass[index] = SideRole::Stronghold;
        }
    }
    const std::vector<Actor*> actors = detail::listActorsIn(state, topLeft, bottomRight);
    std::vector<ActorSummary> summaries;
    summaries.reserve(actors.size());
    for (std::size_t index = 0; index < actors.size(); ++index) {
        detail::prefetch(actors[std::min(index + (2 * detail::PREFETCH_DISTANCE), actors.size() - 1)]);
        const Actor& actor = *actors[index];
        SideRole role = SideRole::None;
        if (detail::isCountedInSide(actor)) {
            role = roleByClass[detail::classIndexOf(actor)];
        } else if (actor.is<Rock>()) {
            role = SideRole::Wall;
        }
        summaries.push_back({&actor, detail::dataOf(actor).location, actor.getColor(), role});
    }
    return summaries;
}

std::vector<std::size_t> findActorsInArmies(const std::vector<ActorSummary>& actors) {
    std::array<std::optional<QMetaProperty>, detail::MAX_CLASSES> propertyByClass{};
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < actors.size(); ++index) {
        if (actors[index].role != SideRole::Unit) {
            continue;
        }
        const Actor& actor = *actors[index].actor;
        std::optional<QMetaProperty>& property = propertyByClass[detail::classIndexOf(actor)];
        if (!property) {
            const QMetaObject& metaObject = metaObjectOf(actor);
            property = metaObject.property(metaObject.indexOfProperty("inArmy"));
        }
        if (property->isValid() && property->readOnGadget(&actor).toBool()) {
            found.push_back(index);
        }
    }
    return found;
}

}  // namespace gridworld::host
