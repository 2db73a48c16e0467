#pragma once

#include "process/sandbox.h"

#include <atomic>

namespace gridworld::app {

/// A temporary folder in which others' code is compiled, within a sandbox.
class BuildFolder : public WorkFolder {
public:
    struct Outcome {
        bool isBuilt = false;
        QString messages{};  ///< The tool's first errors, or else its warnings.
    };

    /// Runs a compiler or another tool here. It may also read the folder @p shared.
    /// @throws Error if it failed for lack of room or isn't installed, or Cancelled if @p cancel is set.
    Outcome run(const QStringList& command, const Sandbox& sandbox, const std::atomic<bool>& cancel,
                const QString& shared = {}) const;
};

}  // namespace gridworld::app
