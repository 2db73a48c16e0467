#include "core/world_index.h"

#include "core/world_state.h"

#include <exception>

namespace gridworld::detail {
namespace {

/// Many worlds ask for empty cells only while they are set up. They shouldn't pay for that index with every move.
constexpr int MAX_IDLE_STEPS = 8;

}  // namespace

WorldIndex& IndexSet::add(const std::type_info& type, ActorTest test, std::unique_ptr<WorldIndex> index) {
    m_entries.push_back({&type, test, std::move(index)});
    updateTrackedFlags();
    return *m_entries.back().index;
}

void IndexSet::updateTrackedFlags() {
    m_world.trackedFlags = ActorData::IsTracked;
    for (const Entry& entry : m_entries) {
        if (entry.index->followsEveryMove()) {
            m_world.trackedFlags = ActorData::InGrid;
        }
    }
}

void IndexSet::tellOfEntry(Actor& actor) {
    // An index may call the actor's code, which may throw, or ask for another index. A new index has seen the actor
    // already, and all the others must hear of it whatever happens.
    std::exception_ptr failure;
    const std::size_t count = m_entries.size();
    for (std::size_t position = 0; position < count; ++position) {
        try {
            m_entries[position].index->onEnter(actor);
        } catch (...) {
            failure = std::current_exception();
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void IndexSet::tellOfMove(const Actor& actor, Location from) {
    for (const Entry& entry : m_entries) {
        entry.index->onMove(actor, from);
    }
}

void IndexSet::noteLeave(Actor& actor) {
    for (std::size_t position = m_entries.size(); position > 0; --position) {
        m_entries[position - 1].index->onLeave(actor);
    }
}

void IndexSet::noteBlocked(Location cell, bool isBlocked) {
    for (const Entry& entry : m_entries) {
        entry.index->onBlocked(cell, isBlocked);
    }
}

void IndexSet::noteStepBegin() {
    for (const Entry& entry : m_entries) {
        entry.index->onStepBegin();
    }
}

void IndexSet::noteStepEnd() {
    for (Entry& entry : m_entries) {
        entry.index->onStepEnd();
        if (entry.index->followsEveryMove()) {
            ++entry.idleSteps;
        }
    }
    std::erase_if(m_entries, [](const Entry& entry) { return entry.idleSteps > MAX_IDLE_STEPS; });
    updateTrackedFlags();
}

void IndexSet::noteClear() {
    for (const Entry& entry : m_entries) {
        entry.index->onClear();
    }
}

}  // namespace gridworld::detail
