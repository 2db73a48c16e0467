#pragma once

#include "engine/actor_pool.h"

#include <gridworld/color.h>

#include <array>
#include <unordered_map>

namespace gridworld::detail {

/// The numbers of actors by class and by side, kept up as they come and go.
class Census {
public:
    void add(ClassIndex index) {
        ++m_total;
        ++m_byClass[index];
    }

    void remove(ClassIndex index) {
        --m_total;
        --m_byClass[index];
    }

    void join(Color side) { ++m_bySide[side.getRgb()]; }

    /// @return Whether that was the last actor of the side.
    bool leave(Color side) {
        const auto entry = m_bySide.find(side.getRgb());
        if (--entry->second > 0) {
            return false;
        }
        m_bySide.erase(entry);

        return true;
    }

    int total() const { return m_total; }
    int ofClass(ClassIndex index) const { return m_byClass[index]; }
    int ofSide(Color side) const {
        const auto entry = m_bySide.find(side.getRgb());
        return entry != m_bySide.end() ? entry->second : 0;
    }
    int sideCount() const { return static_cast<int>(m_bySide.size()); }

    /// Calls `visit(side, count)`, in no particular order.
    template <class Visit>
    void forEachSide(Visit visit) const {
        for (const auto& [rgb, count] : m_bySide) {
            visit(Color::fromRgb(rgb), count);
        }
    }

private:
    int m_total = 0;
    std::array<int, MOST_CLASSES> m_byClass{};
    std::unordered_map<quint32, int> m_bySide;
};

}  // namespace gridworld::detail
