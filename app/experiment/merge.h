#pragma once

#include "experiment/part.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace gridworld::app {

/// Joins the files that the shards of one sweep wrote into the file that the sweep would have written without shards.
class Merge {
public:
    /// Reads and checks the parts at @p paths. There must be at least one, and they may come in any order.
    /// @throws Error that names every part that is missing, cut short, damaged, given twice, or from another sweep.
    explicit Merge(const QStringList& paths);

    /// Whether the merged file can be written to @p path without losing anything. It can if no file is there, or the
    /// file is empty, or it holds unsharded results of the same sweep.
    bool mayReplace(const QString& path) const;

    /// Gives @p write the header, and then all rows in the order of their runs. Call it only once.
    /// @throws Error if a part has changed.
    void forEachLine(const std::function<void(const QByteArray& line)>& write);

private:
    std::vector<Part> m_parts;  ///< The parts that have rows, sorted by shard.
};

}  // namespace gridworld::app
