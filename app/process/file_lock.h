#pragma once

#include <QLockFile>
#include <QString>

#include <chrono>
#include <future>
#include <thread>

namespace gridworld::app {

/// A lock file that expires soon after the process that holds it dies, even if that process ran on another machine.
///
/// Qt can tell when a process on this machine has ended. For a process on another machine it can only check the file's
/// age, so a background thread updates the file's time while the lock is held.
class FileLock {
public:
    /// A lock that has not been renewed for this long is taken to be abandoned.
    static constexpr std::chrono::seconds EXPIRY{30};

    explicit FileLock(const QString& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Takes the lock, unless this holds it already. It waits up to @p time for another holder to let go.
    /// @return Whether it now holds it.
    bool tryLock(std::chrono::milliseconds time = {});
    /// Whether tryLock() failed because another holds the lock, and not because the file can't be made.
    bool isHeldElsewhere() const { return m_lock.error() == QLockFile::LockFailedError; }
    /// Whether the holder is on another machine, where it may have died less than EXPIRY ago.
    bool isHeldOnAnotherMachine() const;

private:
    QString m_path;
    QLockFile m_lock;
    std::promise<void> m_released;
    std::thread m_renewer;
};

}  // namespace gridworld::app
