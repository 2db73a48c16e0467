#include "history/partial_step.h"

#include "core/world_access.h"

#include <gridworld/flower.h>
#include <gridworld/rock.h>

#include <algorithm>

namespace gridworld::host {

PartialStep::PartialStep(World world, const Registry& registry) : m_world(std::move(world)), m_chronicler(registry) {
    forEachPlace(m_world, [this](const Actor& actor, ActorPlace place) { m_starts.emplace(&actor, place); });
    m_chronicler.begin(m_world, Chronicler::Change::Step);
    m_world.setListener(&m_chronicler);
    m_turns = detail::WorldAccess::state(m_world).stepper.beginStep();
    passRocksAndFlowers();
}

void PartialStep::takeTurn() {
    m_hasBegun = true;
    detail::WorldAccess::state(m_world).stepper.takeTurn(*m_turns.front());
    m_turns = m_turns.subspan(1);
    passRocksAndFlowers();
}

void PartialStep::finish() {
    while (next() != nullptr) {
        takeTurn();
    }
    detail::WorldAccess::state(m_world).stepper.endStep();
}

void PartialStep::passRocksAndFlowers() {
    for (; !m_turns.empty(); m_turns = m_turns.subspan(1)) {
        Actor& actor = *m_turns.front();
        if (!actor.isInGrid()) {
            continue;
        }
        if (typeid(actor) != typeid(Rock) && typeid(actor) != typeid(Flower)) {
            return;
        }
        detail::WorldAccess::state(m_world).stepper.takeTurn(actor);
    }
}

std::optional<ActorPlace> PartialStep::startOf(const Actor& actor) const {
    const auto found = m_starts.find(&actor);
    if (found == m_starts.end()) {
        return std::nullopt;
    }
    return found->second;
}

const Actor* PartialStep::startedIn(ActorPlace place) const {
    const auto found = std::ranges::find(m_starts, place, [](const auto& start) { return start.second; });
    if (found == m_starts.end()) {
        return nullptr;
    }
    return found->first;
}

}  // namespace gridworld::host
