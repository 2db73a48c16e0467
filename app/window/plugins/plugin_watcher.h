#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace gridworld::app {

/// Notices when files have been written and have then lain still, as a library does once its linker has finished.
class PluginWatcher : public QObject {
    Q_OBJECT

public:
    PluginWatcher();

    /// @p path is absolute. The file, and its folder too, may go away and come back.
    void watch(const QString& path);

    /// Has rebuilt() emitted again for @p path in a moment.
    void postpone(const QString& path);

signals:
    void rebuilt(const QString& path);

private:
    void listen(const QString& path);
    void look();

    QFileSystemWatcher m_system;
    QTimer m_stillness;
    QHash<QString, QString> m_stamps;  ///< By path: the file's size and time when it was last reported.
};

}  // namespace gridworld::app
