#include "support/lock_file.h"

#include <QDateTime>
#include <QFile>

namespace gridworld::detail {

LockFile::LockFile(const QString& path) : m_path(path), m_lock(path) {
    m_lock.setStaleLockTime(EXPIRY);
}

LockFile::~LockFile() {
    if (m_renewer.joinable()) {
        m_released.set_value();
        m_renewer.join();
    }
}

bool LockFile::tryLock() {
    if (!m_lock.isLocked() && m_lock.tryLock(0)) {
        m_renewer = std::thread([path = m_path, released = m_released.get_future()] {
            while (released.wait_for(EXPIRY / 6) == std::future_status::timeout) {
                if (QFile file(path); file.open(QIODevice::Append | QIODevice::ExistingOnly)) {
                    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
                }
            }
        });
    }
    return m_lock.isLocked();
}

}  // namespace gridworld::detail
