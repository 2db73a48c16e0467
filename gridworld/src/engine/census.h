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

    void join(Color side, ClassIndex index) {
        ++m_bySide[side.getRgb()];
        ++m_bySideAndClass[key(side, index)];
    }

    /// @return Whether that was the last actor of the side.
    bool leave(Color side, ClassIndex index) {
        decrease(m_bySideAndClass, key(side, index));
        return decrease(m_bySide, side.getRgb());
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

    /// Calls `visit(side, classIndex, count)`, in no particular order.
    template <class Visit>
    void forEachSideAndClass(Visit visit) const {
        for (auto entry = m_bySideAndClass.begin(); entry != m_bySideAndClass.end(); ++entry) {
            visit(Color::fromRgb(entry.key() >> 8U), static_cast<ClassIndex>(entry.key()), entry.value());
        }
    }

private:
    static quint32 key(Color side, ClassIndex index) { return side.getRgb() << 8U | index; }

    static bool decrease(QHash<quint32, int>& counts, quint32 key) {
        const auto entry = counts.find(key);
        if (--entry.value() > 0) {
            return false;
        }
        counts.erase(entry);
        return true;
    }

    int m_total = 0;
    std::array<int, MOST_CLASSES> m_byClass{};
    QHash<quint32, int> m_bySide;
    QHash<quint32, int> m_bySideAndClass;
};

}  // namespace gridworld::detail
