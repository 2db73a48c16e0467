#pragma once

#include "support/lock_file.h"

#include <QFile>

#include <optional>

namespace gridworld::app {

/// Stops two sweeps from writing the same results file. The lock doesn't outlast its process, even one that is killed.
class FileLock {
public:
    /// @p file must stay open for as long as the lock exists.
    /// @throws Error if another sweep has locked the file.
    explicit FileLock(const QFile& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int m_descriptor;
    std::optional<detail::LockFile> m_lockFile;  ///< Used only where flock() isn't available.
};

}  // namespace gridworld::app
