#pragma once

#include "engine/actor_pool.h"

#include <gridworld/color.h>

#include <unordered_map>

namespace gridworld::detail {

/// The number of actors of each class that hold each side.
class Muster {
public:
    void join(Color side, ClassIndex index) { ++m_counts[key(side, index)]; }

    void leave(Color side, ClassIndex index) {
        const auto entry = m_counts.find(key(side, index));
        if (--entry->second == 0) {
            m_counts.erase(entry);
        }
    }

    /// Calls `visit(side, classIndex, count)`, in no particular order.
    template <class Visit>
    void forEach(Visit visit) const {
        for (const auto& [both, count] : m_counts) {
            visit(Color::fromRgb(both >> 8U), static_cast<ClassIndex>(both), count);
        }
    }

private:
    static quint32 key(Color side, ClassIndex index) { return side.getRgb() << 8U | index; }

    std::unordered_map<quint32, int> m_counts;
};

}  // namespace gridworld::detail
