#pragma once

#include "support/lock_file.h"

#include <QFile>

#include <optional>

namespace gridworld::app {

/// Keeps other sweeps away from a file of rows. It ends with its process, however that dies.
class FileLock {
public:
    /// @p file must be open, and stay so.
    /// @throws Error if another sweep has the file.
    explicit FileLock(const QFile& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int m_descriptor;
    std::optional<detail::LockFile> m_lockFile;  ///< Only where the file itself can't be locked.
};

}  // namespace gridworld::app
