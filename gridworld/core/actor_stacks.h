#pragma once

#include "core/prefetch.h"

#include <gridworld/stackable_actor.h>

#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <vector>

namespace gridworld::detail {

/// Keeps the stackable actors of each cell in the order in which they came. A world has one of these only from its
/// first such actor on.
///
/// Each cell is itself a link of its ring. So a move is the same few stores whether or not anybody else is there, and
/// has no branch for the processor to mispredict. Every cell given to it must be one that CellStore::resolve()
/// returned.
class ActorStacks {
public:
    /// The cells of the grid's @p rows and @p cols are in an array, whose memory is taken only as it is used.
    ActorStacks(int rows, int cols);

    int count() const { return m_count; }

    void add(StackableActor& actor, Location cell) {
        StackLink& own = actor;
        StackLink& ring = ringToJoin(cell);
        own.m_nextInCell = &ring;
        own.m_previousInCell = ring.m_previousInCell;
        ring.m_previousInCell->m_nextInCell = &own;
        ring.m_previousInCell = &own;
        ++m_count;
    }

    void remove(StackableActor& actor, Location cell) {
        const StackLink& own = actor;
        own.m_previousInCell->m_nextInCell = own.m_nextInCell;
        own.m_nextInCell->m_previousInCell = own.m_previousInCell;
        --m_count;
        if (!isInArray(cell) && own.m_nextInCell == own.m_previousInCell) [[unlikely]] {
            m_outside.erase(cell);
        }
    }

    void appendActorsAt(Location cell, ActorList& out) const {
        if (const StackLink* const ring = findRing(cell)) {
            forEachIn(*ring, [&out](Actor& actor) { out.push_back(&actor); });
        }
    }

    /// Writes all the actors to @p out, by row and then column.
    void list(Actor** out) const;
    /// Appends those from @p topLeft to @p bottomRight. The cells are in no particular order.
    void appendActorsIn(Location topLeft, Location bottomRight, std::vector<Actor*>& out) const;
    /// Calls @p visit, which may destroy the actor, with each of them. It allocates nothing.
    void forEach(void (*visit)(Actor& actor)) const;

    /// Fetches into the cache what a move of @p actor to a neighbouring cell will touch.
    void prefetchMoveOf(const StackableActor& actor, Location cell) const {
        const StackLink& own = actor;
        prefetch(own.m_nextInCell);
        prefetch(own.m_previousInCell);
        if (isInArray(cell) && cell.getRow() > 0 && cell.getRow() + 1 < m_rows) {
            const StackLink* const ring = m_cells.get() + indexOf(cell);
            prefetch(ring - m_cols);
            prefetch(ring);
            prefetch(ring + m_cols);
        }
    }

    /// Calls @p rebuild, which destroys @p actor and makes another in its memory, and keeps that in its place.
    template <class Rebuild>
    static void keepLinks(StackableActor& actor, Rebuild rebuild) {
        StackLink* const next = static_cast<StackLink&>(actor).m_nextInCell;
        StackLink* const previous = static_cast<StackLink&>(actor).m_previousInCell;
        StackLink& rebuilt = static_cast<StackableActor&>(rebuild());
        rebuilt.m_nextInCell = next;
        rebuilt.m_previousInCell = previous;
    }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    static constexpr std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << (index % 64); }

    bool isInArray(Location cell) const {
        return static_cast<unsigned>(cell.getRow()) < static_cast<unsigned>(m_rows) &&
               static_cast<unsigned>(cell.getCol()) < static_cast<unsigned>(m_cols);
    }

    std::size_t indexOf(Location cell) const {
        return (static_cast<std::size_t>(cell.getRow()) * static_cast<std::size_t>(m_cols)) +
               static_cast<std::size_t>(cell.getCol());
    }

    StackLink& ringToJoin(Location cell) {
        StackLink* ring = nullptr;
        if (isInArray(cell)) [[likely]] {
            const std::size_t index = indexOf(cell);
            m_mayBeUsed[index / 64] |= bit(index);
            m_wordsInUse[index / 64 / 64] |= bit(index / 64);
            ring = m_cells.get() + index;
        } else {
            ring = &ringOutside(cell);
        }
        if (ring->m_nextInCell == nullptr) [[unlikely]] {
            ring->m_nextInCell = ring;
            ring->m_previousInCell = ring;
        }
        return *ring;
    }

    /// The result is null for a cell that nobody has entered.
    const StackLink* findRing(Location cell) const {
        if (isInArray(cell)) [[likely]] {
            const StackLink* const ring = m_cells.get() + indexOf(cell);
            return ring->m_nextInCell != nullptr ? ring : nullptr;
        }
        return findRingOutside(cell);
    }

    template <class Visit>
    static void forEachIn(const StackLink& ring, Visit visit) {
        for (StackLink* link = ring.m_nextInCell; link != &ring;) {
            auto& actor = static_cast<StackableActor&>(*link);
            link = link->m_nextInCell;
            visit(actor);
        }
    }

    StackLink& ringOutside(Location cell);
    const StackLink* findRingOutside(Location cell) const;
    /// Calls `visit(ring)`, in row order, for each cell of the array that has actors.
    template <class Visit>
    void forEachRingInArray(Visit visit) const;

    int m_rows;
    int m_cols;
    int m_count = 0;
    std::unique_ptr<StackLink, Free> m_cells;
    // A bit is set whenever an actor enters a cell, and is cleared when a listing finds the cell empty.
    mutable std::vector<std::uint64_t> m_mayBeUsed;   ///< One bit for each cell.
    mutable std::vector<std::uint64_t> m_wordsInUse;  ///< One bit for each word of m_mayBeUsed.
    std::map<Location, StackLink> m_outside;          ///< The distant cells of an unbounded grid that have actors.
};

}  // namespace gridworld::detail
