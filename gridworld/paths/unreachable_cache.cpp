#include "paths/unreachable_cache.h"

#include "core/hash_storage.h"
#include "core/world_state.h"

namespace gridworld::detail {

bool UnreachableCache::contains(const PathQuery& query) const {
    const auto entry = m_entries.find(HashStorage::keyOf(query.start));
    return entry != m_entries.end() && entry->second.query == query &&
           entry->second.onlyAtChange.value_or(m_changes) == m_changes;
}

bool UnreachableCache::addIfCutOff(const PathQuery& query, std::int64_t cellsSearched) {
    if (!isCutOff(query)) {
        // Building the regions takes time in proportion to the number of actors and blocked cells, so it is put off
        // until searches have cost more than that.
        const WorldState& world = WorldState::of(m_grid);
        std::int64_t obstacles = world.actors.count();
        if (world.ground() != nullptr) {
            obstacles += world.ground()->blockedCount();
        }
        m_cellsSearchedSinceBuild += cellsSearched;
        const bool isUpToDate = m_regions && m_changesAtLastBuild == m_changes;
        if (isUpToDate || m_cellsSearchedSinceBuild < 2 * obstacles) {
            return false;
        }
        m_entries.clear();
        m_regions.emplace(m_grid);
        m_changesAtLastBuild = m_changes;
        m_cellsSearchedSinceBuild = 0;
        if (!isCutOff(query)) {
            return false;
        }
    }
    add({query, std::nullopt});
    return true;
}

void UnreachableCache::onBlocked(Location /*cell*/, bool /*isBlocked*/) {
    ++m_changes;
    m_entries.clear();
    m_regions.reset();
}

void UnreachableCache::noteFreed(Location cell) {
    ++m_changes;
    if (!m_regions) {
        return;
    }
    const bool isNew = m_regions->addFreeCell(cell);
    if (isNew) {
        m_entries.clear();
    }
}

void UnreachableCache::add(const Entry& entry) {
    // Entries for cells that actors have left are never removed singly, so clear them all when there are too many.
    if (std::ssize(m_entries) > 2 * qsizetype{WorldState::of(m_grid).actors.count()}) {
        m_entries.clear();
    }
    m_entries.insert_or_assign(HashStorage::keyOf(entry.query.start), entry);
}

bool UnreachableCache::isCutOff(const PathQuery& query) {
    const auto isGoal = [&](Location offset) { return query.circle.gapAt(offset) <= query.goalGap; };
    return m_regions && !m_regions->mayReach(query.start, query.target, query.circle.range() + query.goalGap, isGoal);
}

}  // namespace gridworld::detail
