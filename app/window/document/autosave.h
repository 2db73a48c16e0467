#pragma once

#include "process/file_lock.h"
#include "window/common/background_job.h"
#include "window/document/document.h"

#include <QSettings>
#include <QTimer>

namespace gridworld::app {

class PluginHost;

/// Keeps a copy of a world that has changed on disk, written in the background, until the window closes properly.
///
/// Each window has a file of its own and holds a lock on it. A file whose lock can be taken was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Simulation& simulation, Document& document, PluginHost& plugins, QWidget& window);
    ~Autosave() override;

    static QString folder();

    /// Offers to recover the worlds that crashed windows left, the newest first, until the user recovers one or chooses
    /// Ask Later.
    void offerRecovery();

signals:
    /// Emitted when saving starts to fail, and not for each further attempt.
    void failed(const QString& message);

    /// Emitted when the world before an actor's crash has been recovered.
    void recoveredFromCrash(const gridworld::app::Failure& crash);

private:
    /// What a recovery needs to know besides the world.
    QVariantMap notes() const;
    void prepareForCrash();
    void showCrash(const QSettings& notes);
    void saveIfChanged();
    void startSaving(const Reply<WorldCopy>& copy, const QVariantMap& notes, const CatalogPointer& catalog);
    void finishSaving();
    /// Asks whether to recover the autosave at @p stem.
    /// @return Whether to stop offering others.
    bool offer(const QString& stem);

    Simulation& m_simulation;
    Document& m_document;
    PluginHost& m_plugins;
    QWidget& m_window;
    QString m_stem;  ///< The path of this window's files, without their extensions.
    FileLock m_lock;
    QTimer m_timer;
    std::optional<std::pair<Revision, EditState>> m_written;
    bool m_isFailing = false;
    /// The autosave that was recovered. Its files are removed once this window has saved its own copy.
    QString m_recoveredStem;
    /// How long the last save took to write. It leaves out any wait for a slow act, which would otherwise delay the
    /// next save by minutes.
    std::chrono::steady_clock::duration m_writingTime{};
    std::optional<BackgroundJob> m_saving;
};

}  // namespace gridworld::app
