#include "window/plugins/plugin_watcher.h"

#include "recipe/file_kind.h"

#include <QDateTime>
#include <QFileInfo>

#include <cstdlib>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr auto STILLNESS = 250ms;

bool wasJustWritten(const QString& path) {
    const QDateTime written = QFileInfo(path).lastModified();
    return written.isValid() && std::abs(written.msecsTo(QDateTime::currentDateTime())) < STILLNESS.count();
}

}  // namespace

PluginWatcher::PluginWatcher() {
    m_stillness.setSingleShot(true);
    m_stillness.setInterval(STILLNESS);
    m_stillness.callOnTimeout(this, &PluginWatcher::look);
    connect(&m_system, &QFileSystemWatcher::fileChanged, &m_stillness, qOverload<>(&QTimer::start));
    // Other files in a folder may never lie still, so these changes don't put off a look that is due.
    connect(&m_system, &QFileSystemWatcher::directoryChanged, this, [this] {
        for (const QString& path : m_stamps.keys()) {
            listen(path);
        }
        if (!m_stillness.isActive()) {
            m_stillness.start();
        }
    });
}

void PluginWatcher::watch(const QString& path) {
    listen(path);
    // It may have been rebuilt since it was read.
    postpone(path);
}

void PluginWatcher::postpone(const QString& path) {
    m_stamps[path].clear();
    m_stillness.start();
}

void PluginWatcher::listen(const QString& path) {
    // A linker replaces the file, which ends its watch; the nearest folder that exists sees the new one come.
    QString folder = QFileInfo(path).path();
    while (!QFileInfo::exists(folder) && !QFileInfo(folder).isRoot() && QFileInfo(folder).path() != folder) {
        folder = QFileInfo(folder).path();
    }
    m_system.addPath(folder);
    if (QFileInfo::exists(path) && m_system.addPath(path)) {
        m_stillness.start();
    }
}

void PluginWatcher::look() {
    for (const QString& path : m_stamps.keys()) {
        listen(path);
        // On a busy machine the timer can be heard before the news of the latest write.
        if (wasJustWritten(path)) {
            m_stillness.start();
            continue;
        }
        const QString stamp = stampOf(path);
        if (std::exchange(m_stamps[path], stamp) != stamp && !stamp.isEmpty()) {
            emit rebuilt(path);
        }
    }
}

}  // namespace gridworld::app
