#pragma once

#include "engine/actor_pool.h"

#include <gridworld/color.h>

#include <QHash>

namespace gridworld::detail {

/// The number of actors of each class that hold each side.
class Muster {
public:
    void join(Color side, ClassIndex index) { ++m_counts[key(side, index)]; }

    void leave(Color side, ClassIndex index) {
        const auto entry = m_counts.find(key(side, index));
        if (--entry.value() == 0) {
            m_counts.erase(entry);
            if (m_counts.capacity() > 256 + (16 * m_counts.size())) {
                m_counts.squeeze();
            }
        }
    }

    /// Calls `visit(side, classIndex, count)`, in no particular order.
    template <class Visit>
    void forEach(Visit visit) const {
        for (auto entry = m_counts.begin(); entry != m_counts.end(); ++entry) {
            visit(Color::fromRgb(entry.key() >> 8U), static_cast<ClassIndex>(entry.key()), entry.value());
        }
    }

private:
    static quint32 key(Color side, ClassIndex index) { return side.getRgb() << 8U | index; }

    QHash<quint32, int> m_counts;
};

}  // namespace gridworld::detail
