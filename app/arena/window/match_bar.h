#pragma once

#include "arena/replay.h"
#include "window/common/background_job.h"
#include "window/plugins/plugin_watcher.h"

#include <QToolBar>

#include <atomic>
#include <memory>

class QComboBox;
class QSpinBox;

namespace gridworld::app {

/// Lets the user choose two entries and a seed. It plays their match in the background, and again whenever the file of
/// either is saved.
class MatchBar : public QToolBar {
    Q_OBJECT

public:
    MatchBar();

    /// @p word is a boss's name or a path.
    void setEntry(int seat, const QString& word);

    /// Starts the match, in place of any that is being played.
    void play();

    /// Stops playing again when a file is saved, until play() is next called.
    void stopWatching() { m_watched.clear(); }

signals:
    /// @p replay is null if there was no game. @p messages has any errors and warnings.
    void played(const std::shared_ptr<const gridworld::app::Replay>& replay, const QString& messages);

private:
    struct Outcome {
        std::shared_ptr<const Replay> replay;
        QString messages;
    };

    static Outcome playEntries(const QStringList& words, std::uint64_t seed, const std::atomic<bool>& cancel);
    void addEntryChooser(int seat);
    void onFileSaved(const QString& path);

    PerSeat<QComboBox*> m_entries{};
    QSpinBox* m_seed;
    QAction* m_play = nullptr;
    PluginWatcher m_watcher;
    QHash<QString, QString> m_watched;  ///< The stamp of each entry's file, when the last match began.
    Outcome m_outcome;                  ///< The job writes it.
    std::optional<BackgroundJob> m_match;
};

}  // namespace gridworld::app
