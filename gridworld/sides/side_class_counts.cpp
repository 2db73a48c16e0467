#include "sides/side_class_counts.h"

#include "core/actor_listing.h"

namespace gridworld::detail {
namespace {

std::uint32_t sideAndClassOf(const Actor& actor) {
    return actor.getColor().getRgb() << 8U | classIndexOf(actor);
}

}  // namespace

SideClassCounts::SideClassCounts(WorldState& world) {
    addSideTable(world);
    for (Actor* actor : listActors(world)) {
        onEnter(*actor);
    }
}

void SideClassCounts::onEnter(Actor& actor) {
    if (isCountedInSide(actor)) {
        m_counts.add(sideAndClassOf(actor));
    }
}

void SideClassCounts::onLeave(Actor& actor) {
    if (isCountedInSide(actor)) {
        m_counts.subtract(sideAndClassOf(actor));
    }
}

SideTestCounts::SideTestCounts(WorldState& world, ActorTest test) : m_test(test) {
    addSideTable(world);
    for (Actor* actor : listActors(world)) {
        onEnter(*actor);
    }
}

void SideTestCounts::onEnter(Actor& actor) {
    if (isCountedInSide(actor) && m_test(&actor)) {
        m_counts.add(actor.getColor().getRgb());
    }
}

void SideTestCounts::onLeave(Actor& actor) {
    if (isCountedInSide(actor) && m_test(&actor)) {
        m_counts.subtract(actor.getColor().getRgb());
    }
}

}  // namespace gridworld::detail
