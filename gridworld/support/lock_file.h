#pragma once

#include <gridworld/export.h>

#include <QLockFile>
#include <QString>

#include <chrono>
#include <future>
#include <thread>

namespace gridworld::detail {

/// A lock file that expires soon after the process that holds it dies, even if that process ran on another machine.
///
/// Qt can tell when a process on this machine has ended. For a process on another machine it can only check the file's
/// age, so a background thread updates the file's time while the lock is held.
class GRIDWORLD_EXPORT LockFile {
public:
    /// A lock that has not been renewed for this long is taken to be abandoned.
    static constexpr std::chrono::seconds EXPIRY{30};

    explicit LockFile(const QString& path);
    LockFile(const LockFile&) = delete;
    LockFile& operator=(const LockFile&) = delete;
    ~LockFile();

    /// Takes the lock, unless this holds it already.
    /// @return Whether it now holds it.
    bool tryLock();
    /// Whether tryLock() failed because another holds the lock, and not because the file can't be made.
    bool isHeldElsewhere() const { return m_lock.error() == QLockFile::LockFailedError; }

private:
    QString m_path;
    QLockFile m_lock;
    std::promise<void> m_released;
    std::thread m_renewer;
};

}  // namespace gridworld::detail
