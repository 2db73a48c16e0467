#pragma once

#include "support/lock_file.h"
#include "window/document/document.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace gridworld::app {

/// Keeps a copy of a modified world on disk, written in the background, until the window closes properly.
///
/// Each window has a file of its own and holds a lock on it. A file whose lock can be taken was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Simulation& simulation, Document& document, QWidget& window);
    ~Autosave() override;

    static QString folder();

    /// Offers the worlds that crashed windows left, the newest first, until one is taken.
    void offerRecovery();

signals:
    void failed(const QString& message);

private:
    void saveIfChanged();
    void startSaving(const Reply<WorldCopy>& copy, const Document::Origin& origin, const CatalogPointer& catalog);
    void finishSaving();
    /// @return Whether to stop offering.
    bool offer(const QString& stem);

    Simulation& m_simulation;
    Document& m_document;
    QWidget& m_window;
    QString m_stem;  ///< The path of this window's files, without their endings.
    detail::LockFile m_lock;
    QTimer m_timer;
    std::optional<Revision> m_written;
    QString m_recoveredStem;  ///< Its files go once this window has a copy of its own.
    /// Of the last save, without the wait for a slow act, which would put off the next save for minutes.
    std::chrono::steady_clock::duration m_writingTime{};
    std::atomic<bool> m_closing = false;
    QThreadPool m_pool;
    QFutureWatcher<QString> m_saving;  ///< Gives the error, or nothing.
};

}  // namespace gridworld::app
