#include "session/crash_rescue.h"

#include "session/queries.h"
#include "support/exceptions.h"

#include <QDir>
#include <QFileInfo>
#include <QPoint>
#include <QSettings>

namespace gridworld::app {

void CrashRescue::save(const detail::History& history, const detail::Checkpoint& lastGoodState,
                       const Registry& registry, const detail::RunningAct& act, const QString& cause) const {
    QVariantMap all = notes;
    all[CAUSE_KEY] = cause;
    all[STEP_KEY] = qlonglong{act.step};
    if (act.isActor()) {
        all[CELL_KEY] = QPoint(act.cell.getCol(), act.cell.getRow());
    }
    QDir().mkpath(QFileInfo(notesPath).path());
    writeNotes(notesPath, all);
    try {
        saveWithPast({lastGoodState, {}, {}, detail::SavedPast::of(history)}, worldPath, registry, {});
    } catch (...) {
        qWarning("The world before the crash can't be saved: %s", qUtf8Printable(detail::describeCurrentException()));
    }
}

void writeNotes(const QString& path, const QVariantMap& notes) {
    QSettings file(path, QSettings::IniFormat);
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        file.setValue(note.key(), note.value());
    }
}

}  // namespace gridworld::app
