#pragma once

#include <gridworld/grid_storage.h>

#include <unordered_map>
#include <utility>
#include <vector>

namespace gridworld::detail {

/// The storage for the cells of an unbounded grid that lie outside its array.
///
/// Every step needs the actors in row order. To make that quick, this class keeps the last sorted list, and sorts only
/// the cells that have changed since.
class HashStorage final : public GridStorage {
public:
    Actor* get(Location location) const override { return find(keyOf(location)); }
    void put(Location location, Actor* actor) override;
    void remove(Location location) override;
    /// Returns the actors sorted by row, then column.
    std::vector<Actor*> getActors() const override;

    /// Appends the actors from @p topLeft to @p bottomRight, both included. It skips most actors outside that rectangle
    /// without visiting them.
    void appendActorsIn(Location topLeft, Location bottomRight, std::vector<Actor*>& out) const;
    /// The actors in no order. Unlike getActors(), this allocates nothing.
    const std::unordered_map<quint64, Actor*>& unsortedActors() const { return m_actors; }

    /// Packs @p location into one number. The numbers sort in the same order as the locations.
    static quint64 keyOf(Location location) {
        constexpr quint32 SIGN = 1U << 31U;
        return quint64{static_cast<quint32>(location.getRow()) ^ SIGN} << 32U |
               (static_cast<quint32>(location.getCol()) ^ SIGN);
    }

private:
    using Entry = std::pair<quint64, Actor*>;

    Actor* find(quint64 key) const;
    void noteChange(quint64 key);
    const std::vector<Entry>& sortedEntries() const;
    std::vector<Entry> mergeChanges() const;

    std::unordered_map<quint64, Actor*> m_actors;
    mutable std::vector<Entry> m_sorted;
    /// The cells that have changed since m_sorted was made. It never grows past its capacity, so that a removal can't
    /// fail for lack of memory. Once it is full, everything is sorted afresh.
    mutable std::vector<quint64> m_changed;
};

}  // namespace gridworld::detail
