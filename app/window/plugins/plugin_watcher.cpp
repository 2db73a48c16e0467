#include "window/plugins/plugin_watcher.h"

#include "recipe/file_kind.h"

#include <QDateTime>
#include <QFileInfo>

#include <cstdlib>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr auto QUIET_PERIOD = 250ms;

bool wasJustWritten(const QString& path) {
    const QDateTime written = QFileInfo(path).lastModified();
    return written.isValid() && std::abs(written.msecsTo(QDateTime::currentDateTime())) < QUIET_PERIOD.count();
}

}  // namespace

PluginWatcher::PluginWatcher() {
    m_quietTimer.setSingleShot(true);
    m_quietTimer.setInterval(QUIET_PERIOD);
    m_quietTimer.callOnTimeout(this, &PluginWatcher::checkFiles);
    connect(&m_system, &QFileSystemWatcher::fileChanged, &m_quietTimer, qOverload<>(&QTimer::start));
    // Other files in the folder may change all the time, so a change to the folder doesn't restart a running timer.
    connect(&m_system, &QFileSystemWatcher::directoryChanged, this, [this] {
        for (const QString& path : m_stamps.keys()) {
            addWatches(path);
        }
        if (!m_quietTimer.isActive()) {
            m_quietTimer.start();
        }
    });
}

void PluginWatcher::watch(const QString& path) {
    addWatches(path);
    // The file may have been rebuilt since it was loaded.
    postpone(path);
}

void PluginWatcher::postpone(const QString& path) {
    m_stamps[path].clear();
    m_quietTimer.start();
}

void PluginWatcher::addWatches(const QString& path) {
    // A linker replaces the file, which ends the watch on it. Watching the nearest existing folder catches the new
    // file.
    QString folder = QFileInfo(path).path();
    while (!QFileInfo::exists(folder) && !QFileInfo(folder).isRoot() && QFileInfo(folder).path() != folder) {
        folder = QFileInfo(folder).path();
    }
    m_system.addPath(folder);
    if (!QFileInfo::exists(path)) {
        return;
    }
    const bool isNewWatch = m_system.addPath(path);
    if (isNewWatch) {
        m_quietTimer.start();
    }
}

void PluginWatcher::checkFiles() {
    for (const QString& path : m_stamps.keys()) {
        addWatches(path);
        // On a busy machine, the timer can fire before the notification of the latest write arrives.
        if (wasJustWritten(path)) {
            m_quietTimer.start();
            continue;
        }
        const QString stamp = stampOf(path);
        const bool hasChanged = m_stamps[path] != stamp;
        m_stamps[path] = stamp;
        if (hasChanged && !stamp.isEmpty()) {
            emit rebuilt(path);
        }
    }
}

}  // namespace gridworld::app
