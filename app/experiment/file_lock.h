#pragma once

#include <QFile>
#include <QLockFile>

#include <optional>

namespace gridworld::app {

/// Keeps other sweeps away from a file of rows. It ends with its process, however that dies.
class FileLock {
public:
    /// @p file must be open, and stay so.
    /// @throws Error if another sweep has the file.
    explicit FileLock(const QFile& file);

private:
    std::optional<QLockFile> m_lockFile;  ///< Only where the file itself can't be locked.
};

}  // namespace gridworld::app
