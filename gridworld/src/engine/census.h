#pragma once

#include "engine/actor_pool.h"

#include <gridworld/color.h>

#include <QHash>

#include <array>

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
        if (--entry.value() > 0) {
            return false;
        }
        m_bySide.erase(entry);
        // Listing the sides visits every bucket, and a war of thousands ends with a few.
        if (m_bySide.capacity() > 256 + (16 * m_bySide.size())) {
            m_bySide.squeeze();
        }
        return true;
    }

    int total() const { return m_total; }
    int ofClass(ClassIndex index) const { return m_byClass[index]; }
    int ofSide(Color side) const { return m_bySide.value(side.getRgb()); }
    int sideCount() const { return static_cast<int>(m_bySide.size()); }

    /// Calls `visit(side, count)`, in no particular order.
    template <class Visit>
    void forEachSide(Visit visit) const {
        for (auto entry = m_bySide.begin(); entry != m_bySide.end(); ++entry) {
            visit(Color::fromRgb(entry.key()), entry.value());
        }
    }

private:
    int m_total = 0;
    std::array<int, MOST_CLASSES> m_byClass{};
    QHash<quint32, int> m_bySide;
};

}  // namespace gridworld::detail
