#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace gridworld::app {

/// Watches plug-in files. It emits rebuilt() when one has changed and then stayed unchanged for a moment, which means
/// that the linker has finished.
class PluginWatcher : public QObject {
    Q_OBJECT

public:
    PluginWatcher();

    /// Starts watching @p path, which must be absolute. The file, and its folder too, may be removed and created again.
    void watch(const QString& path);

    /// Arranges for rebuilt() to be emitted again for @p path in a moment.
    void postpone(const QString& path);

signals:
    void rebuilt(const QString& path);

private:
    void addWatches(const QString& path);
    void checkFiles();

    QFileSystemWatcher m_system;
    QTimer m_quietTimer;
    QHash<QString, QString> m_stamps;  ///< For each path, the file's size and time when it was last reported.
};

}  // namespace gridworld::app
