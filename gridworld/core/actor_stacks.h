#pragma once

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
/// Each cell points to the actor that came last, which is its *top*. A move is the same few stores whether or not
/// anybody else is there, and has no branch for the processor to mispredict. Every cell given to this class must be one
/// that CellStore::resolve() returned.
class ActorStacks {
public:
    /// The cells of the grid's @p rows and @p cols are in an array, whose memory is taken only as it is used.
    ActorStacks(int rows, int cols);

    int count() const { return m_count; }

    bool isInArray(Location cell) const {
        return static_cast<unsigned>(cell.getRow()) < static_cast<unsigned>(m_rows) &&
               static_cast<unsigned>(cell.getCol()) < static_cast<unsigned>(m_cols);
    }

    void add(StackableActor& actor, Location cell) {
        link(actor, isInArray(cell) ? enterArray(cell) : enterOutside(cell));
        ++m_count;
    }

    void remove(StackableActor& actor, Location cell) {
        unlink(actor);
        --m_count;
        if (!isInArray(cell)) {
            leaveOutside(cell);
        }
    }

    bool hasActorsOutside() const { return !m_outside.empty(); }
    /// A quicker way to remove() @p actor and add() it to @p cell, if both its cells are in the array.
    void moveInArray(StackableActor& actor, Location cell) {
        StackLink*& top = enterArray(cell);
        unlink(actor);
        link(actor, top);
    }

    void appendActorsAt(Location cell, ActorList& out) const;
    /// A quicker way to list them, for a cell of the array.
    ActorList listInArray(Location cell) const;

    /// Writes all the actors to @p out, by row and then column.
    void list(Actor** out) const;
    /// Appends those from @p topLeft to @p bottomRight. The cells are in no particular order.
    void appendActorsIn(Location topLeft, Location bottomRight, std::vector<Actor*>& out) const;
    /// Calls @p visit, which may destroy the actor, with each of them. It allocates nothing.
    void forEach(void (*visit)(Actor& actor)) const;

    /// Calls @p rebuild, which destroys @p actor and makes another in its memory, and keeps that in its place.
    template <class Rebuild>
    static void keepLinks(StackableActor& actor, Rebuild rebuild) {
        StackLink* const below = static_cast<StackLink&>(actor).m_linkBelow;
        StackLink** const pointer = static_cast<StackLink&>(actor).m_pointerToLink;
        StackLink& rebuilt = static_cast<StackableActor&>(rebuild());
        rebuilt.m_linkBelow = below;
        rebuilt.m_pointerToLink = pointer;
    }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    /// The array is cut into runs of cells, and those into blocks, so that a listing can skip the empty ones.
    static constexpr std::size_t RUN_CELLS = 16;
    static constexpr std::size_t BLOCK_RUNS = 64;
    /// It is no `bool` or `char`, because the compiler would then have to assume that writing one changes anything.
    enum class Use : std::uint8_t { Empty, MayHaveActors };

    static Actor& actorOf(StackLink& link) { return static_cast<StackableActor&>(link); }

    std::size_t indexOf(Location cell) const {
        return (static_cast<unsigned>(cell.getRow()) * static_cast<unsigned>(m_cols)) +
               static_cast<unsigned>(cell.getCol());
    }

    /// Notes that @p cell is in use, and returns its top.
    StackLink*& enterArray(Location cell) {
        const std::size_t index = indexOf(cell);
        m_runs[index / RUN_CELLS] = Use::MayHaveActors;
        m_blocks[index / RUN_CELLS / BLOCK_RUNS] = Use::MayHaveActors;
        return m_tops.get()[index];
    }

    StackLink& orSpare(StackLink* link) { return *(link != nullptr ? link : &m_spare); }

    void link(StackLink& own, StackLink*& top) {
        StackLink* const below = top;
        top = &own;
        own.m_pointerToLink = &top;
        own.m_linkBelow = below;
        orSpare(below).m_pointerToLink = &own.m_linkBelow;
    }

    void unlink(const StackLink& own) {
        StackLink* const below = own.m_linkBelow;
        StackLink** const pointer = own.m_pointerToLink;
        *pointer = below;
        orSpare(below).m_pointerToLink = pointer;
    }

    /// Appends the actors from the bottom of a stack up to its @p top, which may be null.
    template <class List>
    static void appendStack(StackLink* top, List& out);
    /// Writes the same actors just before @p end, and returns where they begin.
    static Actor** writeStack(StackLink* top, Actor** end);
    static qsizetype heightOf(const StackLink* top);
    Q_DECL_COLD_FUNCTION Q_NEVER_INLINE StackLink*& enterOutside(Location cell);
    Q_DECL_COLD_FUNCTION Q_NEVER_INLINE void leaveOutside(Location cell);
    Q_DECL_COLD_FUNCTION Q_NEVER_INLINE StackLink* topOutside(Location cell) const;
    /// Writes the tops of one @p block that are not null to @p out, from the last to the first, and returns their end.
    StackLink** listTops(std::size_t block, StackLink** out) const;

    int m_rows;
    int m_cols;
    int m_count = 0;
    // An entry is set whenever an actor enters one of its cells, and is cleared when a listing finds them empty.
    mutable std::vector<Use> m_blocks;
    mutable std::vector<Use> m_runs;
    std::unique_ptr<StackLink*, Free> m_tops;  ///< It is padded to a whole number of blocks.
    std::map<Location, StackLink*> m_outside;  ///< The tops of the distant cells of an unbounded grid that have actors.
    StackLink m_spare;                         ///< Takes the writes that are meant for the link below a bottom one.
};

}  // namespace gridworld::detail
