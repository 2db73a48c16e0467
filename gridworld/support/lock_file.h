#pragma once

#include <gridworld/export.h>

#include <QLockFile>
#include <QString>

#include <chrono>
#include <future>
#include <thread>

namespace gridworld::detail {

/// A lock file that outlasts its holder only briefly, even if that ran on another machine.
///
/// Qt sees that a process on this machine has ended. Of a process elsewhere it knows only the file's age, so the holder
/// keeps the file fresh.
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
