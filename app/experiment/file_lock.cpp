#include "experiment/file_lock.h"

#include <gridworld/error.h>

#ifdef Q_OS_UNIX
#include <sys/file.h>

#include <cerrno>
#endif

namespace gridworld::app {
namespace {

[[noreturn]] void throwFileInUse(const QFile& file, const QString& alternative = {}) {
    throw Error(file.fileName() + " is being written by another sweep" + alternative +
                "; wait for that to end, or use another file");
}

}  // namespace

FileLock::FileLock(const QFile& file) : m_descriptor(file.handle()) {
#ifdef Q_OS_UNIX
    // flock() is tried first because it leaves nothing behind. A lock file would block a job that is killed and then
    // restarted on another machine.
    if (flock(m_descriptor, LOCK_EX | LOCK_NB) == 0) {
        return;
    }
    if (errno == EWOULDBLOCK) {
        throwFileInUse(file);
    }
#endif
    m_lockFile.emplace(file.fileName() + ".lock");
    if (!m_lockFile->tryLock() && m_lockFile->isHeldElsewhere()) {
        throwFileInUse(
            file,
            QStringLiteral(", or by one that was killed in the last %1 seconds").arg(detail::LockFile::EXPIRY.count()));
    }
}

FileLock::~FileLock() {
#ifdef Q_OS_UNIX
    // Closing the file isn't enough to unlock it, because another experiment's worker processes may have inherited the
    // descriptor.
    flock(m_descriptor, LOCK_UN);
#endif
}

}  // namespace gridworld::app
