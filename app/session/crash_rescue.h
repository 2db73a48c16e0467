#pragma once

#include "host/history.h"
#include "host/running_act.h"

#include <QString>
#include <QVariantMap>

namespace gridworld::app {

/// Saves a session's last whole step when an actor crashes the program. The window gives it the files of its autosave.
struct CrashRescue {
    // The keys under which it adds to the notes.
    static constexpr QLatin1String CAUSE_KEY{"crash/cause"};
    static constexpr QLatin1String STEP_KEY{"crash/step"};
    static constexpr QLatin1String CELL_KEY{"crash/cell"};

    QString worldPath;
    QString notesPath;  ///< An INI file.
    QVariantMap notes;

    /// Runs in a signal handler, on the thread that crashed. That isn't safe, but the program is ending anyway, and a
    /// file is replaced only once it is complete.
    void save(const detail::History& history, const detail::Checkpoint& lastGoodState, const Registry& registry,
              const detail::RunningAct& act, const QString& cause) const;
};

/// Writes @p notes to the INI file at @p path.
void writeNotes(const QString& path, const QVariantMap& notes);

}  // namespace gridworld::app
