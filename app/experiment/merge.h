#pragma once

#include "experiment/part.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <vector>

namespace gridworld::app {

/// Joins the files that the shards of one sweep wrote into the file that the sweep would have written without shards.
class Merge {
public:
    /// Reads and checks the parts at @p paths. There must be at least one, and they may come in any order.
    /// @throws Error that names every part that is missing, cut short, damaged, given twice, or from another sweep.
    explicit Merge(const QStringList& paths);

    /// Whether the parts are files of `--measures`, and not of `--out`.
    bool isOfMeasures() const;

    /// Whether the merged rows can be written to @p path without losing anything. It can if no file is there, or the
    /// file is empty, or it holds unsharded results of the same sweep.
    bool mayReplace(const QString& path) const;

    const QByteArray& header() const { return m_parts.front()->origin().header; }

    /// Gives @p write the lines of each run, in order. Call it only once.
    /// @throws Error if a part has changed.
    void forEachRun(const std::function<void(const QByteArray& lines)>& write);

private:
    std::vector<std::shared_ptr<Part>> m_parts;  ///< The parts that have rows, sorted by shard.
};

}  // namespace gridworld::app
