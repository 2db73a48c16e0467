#include "experiment/file_lock.h"

#include <gridworld/error.h>

#ifdef Q_OS_UNIX
#include <sys/file.h>

#include <cerrno>
#endif

namespace gridworld::app {
namespace {

[[noreturn]] void refuseBusy(const QFile& file) {
    throw Error(file.fileName() + " is being written by another sweep; wait for that to end, or use another file");
}

}  // namespace

FileLock::FileLock(const QFile& file) {
#ifdef Q_OS_UNIX
    // Unlike a lock file, this leaves nothing behind for a job that is killed and starts again on another machine.
    if (flock(file.handle(), LOCK_EX | LOCK_NB) == 0) {
        return;
    }
    if (errno == EWOULDBLOCK) {
        refuseBusy(file);
    }
#endif
    m_lockFile.emplace(file.fileName() + ".lock");
    m_lockFile->setStaleLockTime(0);
    if (!m_lockFile->tryLock() && m_lockFile->error() == QLockFile::LockFailedError) {
        refuseBusy(file);
    }
}

}  // namespace gridworld::app
