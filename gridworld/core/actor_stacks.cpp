#include "core/actor_stacks.h"

#include "core/actor_access.h"

#include <algorithm>
#include <bit>
#include <new>

namespace gridworld::detail {

ActorStacks::ActorStacks(int rows, int cols)
    : m_rows(rows),
      m_cols(cols),
      m_cells(static_cast<StackLink*>(std::calloc(indexOf({rows, 0}), sizeof(StackLink)))),
      m_mayBeUsed((indexOf({rows, 0}) / 64) + 1),
      m_wordsInUse((m_mayBeUsed.size() / 64) + 1) {
    if (!m_cells) {
        throw std::bad_alloc();
    }
}

StackLink& ActorStacks::ringOutside(Location cell) {
    return m_outside[cell];
}

const StackLink* ActorStacks::findRingOutside(Location cell) const {
    const auto found = m_outside.find(cell);
    return found != m_outside.end() ? &found->second : nullptr;
}

template <class Visit>
void ActorStacks::forEachRingInArray(Visit visit) const {
    for (std::size_t group = 0; group < m_wordsInUse.size(); ++group) {
        for (std::uint64_t words = m_wordsInUse[group]; words != 0; words &= words - 1) {
            const std::size_t word = (group * 64) + static_cast<std::size_t>(std::countr_zero(words));
            const StackLink* const rings = m_cells.get() + (word * 64);
            // The empty cells are dropped first, with no `if`, which would often be mispredicted.
            std::uint64_t used = 0;
            for (std::uint64_t cells = m_mayBeUsed[word]; cells != 0; cells &= cells - 1) {
                const int index = std::countr_zero(cells);
                prefetch(rings[index].m_nextInCell);
                used |= static_cast<std::uint64_t>(rings[index].m_nextInCell != &rings[index]) << index;
            }
            m_mayBeUsed[word] = used;
            if (used == 0) {
                m_wordsInUse[group] &= ~bit(word);
            }
            for (; used != 0; used &= used - 1) {
                visit(rings[std::countr_zero(used)]);
            }
        }
    }
}

void ActorStacks::list(Actor** out) const {
    Actor** const first = out;
    const auto append = [&out](Actor& actor) {
        *out = &actor;
        ++out;
    };
    forEachRingInArray([&](const StackLink& ring) { forEachIn(ring, append); });
    Actor** const arrayEnd = out;
    for (const auto& [cell, ring] : m_outside) {
        forEachIn(ring, append);
    }
    std::ranges::inplace_merge(first, arrayEnd, out, {}, [](const Actor* actor) { return dataOf(*actor).location; });
}

void ActorStacks::appendActorsIn(Location topLeft, Location bottomRight, std::vector<Actor*>& out) const {
    const auto append = [&out](Actor& actor) { out.push_back(&actor); };
    const int left = std::max(topLeft.getCol(), 0);
    const int right = std::min(bottomRight.getCol(), m_cols - 1);
    for (int row = std::max(topLeft.getRow(), 0); row <= std::min(bottomRight.getRow(), m_rows - 1) && left <= right;
         ++row) {
        const std::size_t last = indexOf({row, right});
        for (std::size_t index = indexOf({row, left}); index <= last; ++index) {
            const std::uint64_t rest = m_mayBeUsed[index / 64] >> (index % 64);
            if (rest == 0) {
                index |= 63U;
            } else if ((rest & 1U) != 0) {
                forEachIn(m_cells.get()[index], append);
            }
        }
    }
    for (auto ring = m_outside.lower_bound(topLeft); ring != m_outside.end() && ring->first <= bottomRight; ++ring) {
        if (ring->first.getCol() >= topLeft.getCol() && ring->first.getCol() <= bottomRight.getCol()) {
            forEachIn(ring->second, append);
        }
    }
}

void ActorStacks::forEach(void (*visit)(Actor& actor)) const {
    forEachRingInArray([visit](const StackLink& ring) { forEachIn(ring, visit); });
    for (const auto& [cell, ring] : m_outside) {
        forEachIn(ring, visit);
    }
}

}  // namespace gridworld::detail
