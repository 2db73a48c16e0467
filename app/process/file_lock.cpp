#include "process/file_lock.h"

#include <QFileInfo>
#include <QSysInfo>

#include <filesystem>

namespace gridworld::app {
namespace {

/// It calls nothing of Qt's, so the process may fork while it runs.
void renewUntil(const std::future<void>& released, const std::filesystem::path& path) {
    while (released.wait_for(FileLock::EXPIRY / 6) == std::future_status::timeout) {
        std::error_code ignored;
        std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), ignored);
    }
}

}  // namespace

FileLock::FileLock(const QString& path) : m_path(path), m_lock(path) {
    m_lock.setStaleLockTime(EXPIRY);
}

FileLock::~FileLock() {
    if (m_renewer.joinable()) {
        m_released.set_value();
        m_renewer.join();
    }
}

bool FileLock::tryLock(std::chrono::milliseconds time) {
    if (!m_lock.isLocked() && m_lock.tryLock(time)) {
        m_renewer = std::thread(renewUntil, m_released.get_future(), QFileInfo(m_path).filesystemFilePath());
    }
    return m_lock.isLocked();
}

bool FileLock::isHeldOnAnotherMachine() const {
    qint64 process = 0;
    QString machine;
    QString program;
    return m_lock.getLockInfo(&process, &machine, &program) && machine != QSysInfo::machineHostName();
}

}  // namespace gridworld::app
