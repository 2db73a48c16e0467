#include "core/actor_stacks.h"

#include "core/actor_access.h"
#include "core/prefetch.h"

#include <algorithm>
#include <array>
#include <new>
#include <span>
#include <utility>

namespace gridworld::detail {

ActorStacks::ActorStacks(int rows, int cols)
    : m_rows(rows),
      m_cols(cols),
      m_blocks((indexOf({rows, 0}) / RUN_CELLS / BLOCK_RUNS) + 1),
      m_runs(m_blocks.size() * BLOCK_RUNS),
      m_tops(static_cast<StackLink**>(std::calloc(m_runs.size() * RUN_CELLS, sizeof(void*)))) {
    if (!m_tops) {
        throw std::bad_alloc();
    }
}

inline qsizetype ActorStacks::heightOf(const StackLink* top) {
    qsizetype height = 0;
    for (const StackLink* link = top; link != nullptr; link = link->m_linkBelow) {
        ++height;
    }
    return height;
}

inline Actor** ActorStacks::writeStack(StackLink* top, Actor** end) {
    for (StackLink* link = top; link != nullptr; link = link->m_linkBelow) {
        --end;
        *end = &actorOf(*link);
    }
    return end;
}

template <class List>
void ActorStacks::appendStack(StackLink* top, List& out) {
    out.resize(std::ssize(out) + heightOf(top));
    writeStack(top, out.data() + out.size());
}

void ActorStacks::appendActorsAt(Location cell, ActorList& out) const {
    appendStack(isInArray(cell) ? m_tops.get()[indexOf(cell)] : topOutside(cell), out);
}

ActorList ActorStacks::listInArray(Location cell) const {
    StackLink* const top = m_tops.get()[indexOf(cell)];
    ActorList actors(heightOf(top));
    writeStack(top, actors.end());
    return actors;
}

StackLink*& ActorStacks::enterOutside(Location cell) {
    return m_outside[cell];
}

void ActorStacks::leaveOutside(Location cell) {
    if (topOutside(cell) == nullptr) {
        m_outside.erase(cell);
    }
}

StackLink* ActorStacks::topOutside(Location cell) const {
    const auto found = m_outside.find(cell);
    return found != m_outside.end() ? found->second : nullptr;
}

StackLink** ActorStacks::listTops(std::size_t block, StackLink** out) const {
    StackLink** const first = out;
    for (std::size_t run = (block + 1) * BLOCK_RUNS; run-- > block * BLOCK_RUNS;) {
        if (m_runs[run] == Use::Empty) {
            continue;
        }
        StackLink* const* const tops = m_tops.get() + (run * RUN_CELLS);
        StackLink** const firstOfRun = out;
        // Every top is written, but the end advances only past real ones. An `if` would often be mispredicted.
        for (std::size_t cell = RUN_CELLS; cell-- > 0;) {
            StackLink* const top = tops[cell];
            *out = top;
            out += static_cast<int>(top != nullptr);
        }
        if (out == firstOfRun) {
            m_runs[run] = Use::Empty;
        }
    }
    if (out == first) {
        m_blocks[block] = Use::Empty;
    }
    return out;
}

void ActorStacks::list(Actor** out) const {
    std::vector<Actor*> outside;
    for (const auto& [cell, top] : m_outside) {
        appendStack(top, outside);
    }
    Actor** const arrayEnd = out + (m_count - std::ssize(outside));
    std::ranges::copy(outside, arrayEnd);

    // A stack is read from its top down, so the list is written from its end.
    std::array<StackLink*, (BLOCK_RUNS * RUN_CELLS) + 1> tops{};
    Actor** written = arrayEnd;
    for (std::size_t block = m_blocks.size(); block-- > 0;) {
        if (m_blocks[block] == Use::Empty) {
            continue;
        }
        const std::span used(tops.data(), listTops(block, tops.data()));
        for (const StackLink* top : used) {
            prefetch(top->m_linkBelow);
        }
        for (StackLink* top : used) {
            written = writeStack(top, written);
        }
    }
    std::ranges::inplace_merge(out, arrayEnd, out + m_count, {},
                               [](const Actor* actor) { return dataOf(*actor).location; });
}

void ActorStacks::appendActorsIn(Location topLeft, Location bottomRight, std::vector<Actor*>& out) const {
    const int left = std::max(topLeft.getCol(), 0);
    const int right = std::min(bottomRight.getCol(), m_cols - 1);
    for (int row = std::max(topLeft.getRow(), 0); row <= std::min(bottomRight.getRow(), m_rows - 1) && left <= right;
         ++row) {
        const std::size_t last = indexOf({row, right});
        for (std::size_t index = indexOf({row, left}); index <= last; ++index) {
            if (m_runs[index / RUN_CELLS] == Use::Empty) {
                index |= RUN_CELLS - 1;
            } else {
                appendStack(m_tops.get()[index], out);
            }
        }
    }
    for (auto top = m_outside.lower_bound(topLeft); top != m_outside.end() && top->first <= bottomRight; ++top) {
        if (top->first.getCol() >= topLeft.getCol() && top->first.getCol() <= bottomRight.getCol()) {
            appendStack(top->second, out);
        }
    }
}

void ActorStacks::forEach(void (*visit)(Actor& actor)) const {
    const auto visitStack = [visit](StackLink* link) {
        while (link != nullptr) {
            visit(actorOf(*std::exchange(link, link->m_linkBelow)));
        }
    };
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        if (m_runs[run] != Use::Empty) {
            std::for_each_n(m_tops.get() + (run * RUN_CELLS), RUN_CELLS, visitStack);
        }
    }
    for (const auto& [cell, top] : m_outside) {
        visitStack(top);
    }
}

}  // namespace gridworld::detail
