#pragma once

#include "experiment/part.h"

#include <QIODevice>
#include <QStringList>

#include <vector>

namespace gridworld::app {

/// All the parts of one sweep, to be put together as the file that it would have written unsharded.
class Merge {
public:
    /// @p paths, of which there is at least one, may come in any order.
    /// @throws Error that names every part that is missing, cut short, damaged, doubled or foreign.
    explicit Merge(const QStringList& paths);

    /// Whether nothing would be lost by putting the merged file at @p path: there is none, or it is empty or an
    /// unsharded file of the same sweep.
    bool mayReplace(const QString& path) const;

    /// Call it once.
    /// @throws Error if a write fails, or a part has changed.
    void writeTo(QIODevice& device);

private:
    std::vector<Part> m_parts;  ///< Those with rows, by shard.
};

}  // namespace gridworld::app
