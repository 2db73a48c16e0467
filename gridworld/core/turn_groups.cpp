#include "core/turn_groups.h"

#include "core/running_act.h"
#include "core/world_state.h"

#include <algorithm>
#include <utility>

// Classes and groups come in a random order, so the loops here have no `if`, which would often be mispredicted.
namespace gridworld::detail {
namespace {

/// Groups that lie this close together are sorted with one quick pass for each.
constexpr std::int64_t MAX_GROUP_PASSES = 8;

}  // namespace

void TurnGroupSorter::splitByClass(std::span<Actor* const> turns, const WorldState& world) {
    m_asked.resize(turns.size());
    m_others.resize(turns.size());
    Actor** asked = m_asked.data();
    Actor** other = m_others.data();
    for (Actor* const actor : turns) {
        const auto hasGroup = static_cast<std::size_t>(world.actors.hasTurnGroup(*actor));
        *asked = actor;
        *other = actor;
        asked += hasGroup;
        other += 1 - hasGroup;
    }
    m_asked.resize(static_cast<std::size_t>(asked - m_asked.data()));
    m_others.resize(turns.size() - m_asked.size());
}

void TurnGroupSorter::askForGroups(const WorldState& world) {
    m_answers.resize(m_asked.size());
    const host::ScopedAct running({.step = world.facts.step + 1, .seed = world.random.getSeed()});
    host::ActRecord& record = running.record();
    try {
        std::ranges::transform(m_asked, m_answers.begin(), [&record](const Actor* actor) {
            record.writeActor(&typeid(*actor), dataOf(*actor).location);
            return actor->getTurnGroup();
        });
    } catch (...) {
        running.rethrowAsActError();
    }
}

/// Afterwards, m_groups has only the groups of the turns that have not been moved.
void TurnGroupSorter::moveGroupToEnd(std::span<Actor*> turns, int group) {
    m_others.resize(turns.size());
    std::size_t kept = 0;
    for (std::size_t index = 0; index < turns.size(); ++index) {
        Actor* const actor = turns[index];
        const int own = m_groups[index];
        m_others[index - kept] = actor;
        turns[kept] = actor;
        m_groups[kept] = own;
        kept += static_cast<std::size_t>(own != group);
    }
    std::copy_n(m_others.begin(), turns.size() - kept, turns.begin() + static_cast<std::ptrdiff_t>(kept));
    m_groups.resize(kept);
}

void TurnGroupSorter::sortByAnswers(std::span<Actor*> turns, const WorldState& world) {
    m_groups.resize(turns.size());
    m_answers.push_back(0);  // The loop reads one answer ahead, and those who were not asked are in group 0.
    const int* answer = m_answers.data();
    for (std::size_t index = 0; index < turns.size(); ++index) {
        const auto wasAsked = static_cast<int>(world.actors.hasTurnGroup(*turns[index]));
        m_groups[index] = wasAsked * *answer;
        answer += wasAsked;
    }

    const auto [lowest, highest] = std::ranges::minmax(m_answers);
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

void TurnGroupSorter::sort(std::span<Actor*> turns, const WorldState& world) {
    splitByClass(turns, world);
    if (m_asked.empty()) {
        return;
    }
    askForGroups(world);
    const int group = m_answers.front();
    const bool isOneLaterGroup = group > 0 && std::ranges::count(m_answers, group) == std::ssize(m_answers);
    if (isOneLaterGroup) {
        std::ranges::copy(m_asked, std::ranges::copy(m_others, turns.begin()).out);
    } else {
        sortByAnswers(turns, world);
    }
}

}  // namespace gridworld::detail
