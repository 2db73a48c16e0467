#include "core/hash_storage.h"

#include <gridworld/actor.h>

#include <algorithm>

namespace gridworld::detail {

void HashStorage::put(Location location, Actor* actor) {
    m_actors.emplace(keyOf(location), actor);
    noteChange(keyOf(location));
}

void HashStorage::remove(Location location) {
    m_actors.erase(keyOf(location));
    noteChange(keyOf(location));
}

Actor* HashStorage::find(quint64 key) const {
    const auto entry = m_actors.find(key);
    return entry != m_actors.end() ? entry->second : nullptr;
}

void HashStorage::noteChange(quint64 key) {
    if (m_changed.size() < m_changed.capacity()) {
        m_changed.push_back(key);
    }
}

std::vector<Actor*> HashStorage::getActors() const {
    const std::vector<Entry>& entries = sortedEntries();
    std::vector<Actor*> actors(entries.size());
    std::ranges::transform(entries, actors.begin(), &Entry::second);
    return actors;
}

void HashStorage::appendActorsIn(Location topLeft, Location bottomRight, std::vector<Actor*>& out) const {
    const std::vector<Entry>& entries = sortedEntries();
    const auto firstFrom = [&](Location cell) {
        return std::ranges::lower_bound(entries, keyOf(cell), {}, &Entry::first);
    };
    for (auto entry = firstFrom(topLeft); entry != entries.end() && entry->first <= keyOf(bottomRight);) {
        const Location cell = entry->second->getLocation();
        if (cell.getCol() < topLeft.getCol()) {
            entry = firstFrom({cell.getRow(), topLeft.getCol()});
        } else if (cell.getCol() > bottomRight.getCol()) {
            entry = firstFrom({cell.getRow() + 1, topLeft.getCol()});
        } else {
            out.push_back(entry++->second);
        }
    }
}

const std::vector<HashStorage::Entry>& HashStorage::sortedEntries() const {
    if (m_changed.size() == m_changed.capacity()) {
        m_sorted.assign(m_actors.begin(), m_actors.end());
        std::ranges::sort(m_sorted, {}, &Entry::first);
    } else if (!m_changed.empty()) {
        m_sorted = mergeChanges();
    }
    m_changed.clear();
    m_changed.reserve((m_sorted.size() / 2) + 16);
    return m_sorted;
}

/// Returns a copy of m_sorted in which each changed cell has its current occupant, or is left out if it is now empty.
std::vector<HashStorage::Entry> HashStorage::mergeChanges() const {
    std::ranges::sort(m_changed);
    m_changed.erase(std::unique(m_changed.begin(), m_changed.end()), m_changed.end());
    std::vector<Entry> merged;
    merged.reserve(m_actors.size());
    auto old = m_sorted.begin();
    for (const quint64 key : m_changed) {
        for (; old != m_sorted.end() && old->first <= key; ++old) {
            if (old->first != key) {
                merged.push_back(*old);
            }
        }
        if (Actor* const actor = find(key)) {
            merged.emplace_back(key, actor);
        }
    }
    merged.insert(merged.end(), old, m_sorted.end());
    return merged;
}

}  // namespace gridworld::detail
