#include "core/turn_groups.h"

#include "core/running_act.h"
#include "core/world_state.h"

#include <algorithm>

// Classes and groups come in a random order, so the loops here have no `if`, which would often be mispredicted.
namespace gridworld::detail {
namespace {

/// Groups that lie this close together are sorted with one quick pass for each.
constexpr std::int64_t MAX_GROUP_PASSES = 8;

}  // namespace

std::pair<int, int> TurnGroupSorter::askForGroups(std::span<Actor*> turns, const WorldState& world) {
    m_groups.assign(turns.size(), 0);
    m_toAsk.resize(turns.size());
    std::size_t count = 0;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        m_toAsk[count] = static_cast<int>(index);
        count += static_cast<std::size_t>(world.actors.hasTurnGroup(*turns[index]));
    }

    const host::ScopedAct running({.step = world.facts.step + 1, .seed = world.random.getSeed()});
    host::ActRecord& record = running.record();
    int lowest = 0;
    int highest = 0;
    try {
        for (const int index : std::span(m_toAsk).first(count)) {
            const Actor& actor = *turns[index];
            record.writeActor(&typeid(actor), dataOf(actor).location);
            m_groups[index] = actor.getTurnGroup();
            lowest = std::min(lowest, m_groups[index]);
            highest = std::max(highest, m_groups[index]);
        }
    } catch (...) {
        running.rethrowAsActError();
    }
    return {lowest, highest};
}

/// Afterwards, m_groups has only the groups of the turns that have not been moved.
void TurnGroupSorter::moveGroupToEnd(std::span<Actor*> turns, int group) {
    m_later.resize(turns.size());
    std::size_t kept = 0;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        Actor* const actor = turns[index];
        const int own = m_groups[index];
        m_later[index - kept] = actor;
        turns[kept] = actor;
        m_groups[kept] = own;
        kept += static_cast<std::size_t>(own != group);
    }
    std::copy_n(m_later.begin(), turns.size() - kept, turns.begin() + static_cast<std::ptrdiff_t>(kept));
    m_groups.resize(kept);
}

void TurnGroupSorter::sort(std::span<Actor*> turns, const WorldState& world) {
    const auto [lowest, highest] = askForGroups(turns, world);
    if (std::int64_t{highest} - lowest <= MAX_GROUP_PASSES) {
        for (int group = highest; group > lowest; --group) {
            moveGroupToEnd(turns.first(m_groups.size()), group);
        }
        return;
    }
    std::vector<std::pair<int, Actor*>> sorted;
    sorted.reserve(turns.size());
    for (std::size_t index = 0; index < turns.size(); ++index) {
        sorted.emplace_back(m_groups[index], turns[index]);
    }
    std::ranges::stable_sort(sorted, {}, &std::pair<int, Actor*>::first);
    std::ranges::transform(sorted, turns.begin(), &std::pair<int, Actor*>::second);
}

}  // namespace gridworld::detail
