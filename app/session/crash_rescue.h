#pragma once

#include "core/crash_notice.h"
#include "history/saved_past.h"

#include <QByteArrayList>
#include <QString>
#include <QVariantMap>

#include <chrono>
#include <optional>
#include <tuple>

namespace gridworld::app {

/// Leaves the files of an autosave behind when the world's thread crashes.
///
/// A signal handler can't format a world. So a snapshot with its past is kept ready as text, and the handler only
/// writes that text and the number of the last whole step. Recovery opens the snapshot, and runs on to that step.
class CrashRescue final : public host::CrashListener {
public:
    // The keys that it adds to the notes.
    static constexpr QLatin1String CAUSE_KEY{"crash/cause"};
    static constexpr QLatin1String STEP_KEY{"crash/step"};  ///< The step that was being taken.
    static constexpr QLatin1String CELL_KEY{"crash/cell"};
    static constexpr QLatin1String LAST_WHOLE_STEP_KEY{"crash/lastWholeStep"};
    static constexpr QLatin1String IN_PAST_REPLAY_KEY{"crash/inPastReplay"};

    struct Files {
        QString worldPath;
        QString notesPath;  ///< An INI file.
        QVariantMap notes;
    };

    void setFiles(const Files& files);

    /// Call it before any user's code runs on @p history. It is quick unless the history has been edited.
    /// @param worldSerial A number that differs for each history.
    void prepare(const host::History& history, std::uint64_t worldSerial, const Registry& registry);
    void setReplayingPast(bool isReplaying) { m_isReplayingPast = isReplaying; }

    void onCrash(const host::RunningAct& act, std::string_view cause) const override;

private:
    using Clock = std::chrono::steady_clock;
    /// The world's serial, the timeline's edit revision, and the serial of the present branch.
    using Edits = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>;

    void format(const host::History& history, const Registry& registry);

    QByteArray m_worldPath;
    QByteArray m_notesPath;
    QByteArray m_partPath;  ///< Each file is written here first, so that it is replaced only once it is complete.
    QByteArray m_notes;

    host::PastFormatter m_formatter;
    /// The text of the file. Without it, a crash keeps the last autosave, and only adds the notes.
    QByteArrayList m_world;
    std::optional<Edits> m_editsOfWorld;
    std::int64_t m_stepOfWorld = 0;
    Clock::time_point m_lastFormatted;
    Clock::duration m_formattingTime{};

    std::int64_t m_lastWholeStep = 0;
    bool m_isReplayingPast = false;
};

/// Writes @p notes to the INI file at @p path.
void writeNotes(const QString& path, const QVariantMap& notes);

}  // namespace gridworld::app
