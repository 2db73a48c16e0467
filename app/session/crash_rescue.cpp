#include "session/crash_rescue.h"

#include "core/layers.h"
#include "core/users_code.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#endif

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

/// A newer snapshot is formatted this often, which limits how many steps a recovery has to take.
constexpr auto RESCUE_REFRESH_INTERVAL = 10s;
/// A world of up to this weight is formatted after every edit. A larger one would make painting slow.
constexpr std::int64_t MAX_WEIGHT_FORMATTED_AT_ONCE = 20'000;
/// In all other cases, the pause between two formattings is this many times as long as the last one took.
constexpr int PAUSE_PER_FORMATTING_TIME = 20;

QByteArray iniTextOf(const QVariantMap& notes) {
    const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("notes.ini")));
    writeNotes(file.fileName(), notes);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    if (!isOpen) {
        return {};
    }
    return file.readAll();
}

#ifdef Q_OS_UNIX

/// A new file that is written with only those calls that are safe in a signal handler.
class SignalSafeFile {
public:
    explicit SignalSafeFile(const char* partPath)
        : m_partPath(partPath), m_descriptor(open(partPath, O_WRONLY | O_CREAT | O_TRUNC, 0600)) {}
    SignalSafeFile(const SignalSafeFile&) = delete;
    SignalSafeFile& operator=(const SignalSafeFile&) = delete;
    ~SignalSafeFile() { close(m_descriptor); }

    void append(QByteArrayView bytes) {
        while (m_isWhole && !bytes.isEmpty()) {
            const ssize_t count = write(m_descriptor, bytes.data(), static_cast<std::size_t>(bytes.size()));
            m_isWhole = count > 0;
            bytes = bytes.sliced(std::max<ssize_t>(count, 0));
        }
    }

    /// @return Whether the whole file is now at @p path.
    bool moveTo(const char* path) const {
        if (!m_isWhole) {
            return false;
        }
        return std::rename(m_partPath, path) == 0;
    }

private:
    const char* m_partPath;
    int m_descriptor;
    bool m_isWhole = true;
};

#endif

}  // namespace

void CrashRescue::setFiles(const Files& files) {
    QDir().mkpath(QFileInfo(files.notesPath).path());
    m_worldPath = QFile::encodeName(files.worldPath);
    m_notesPath = QFile::encodeName(files.notesPath);
    m_partPath = m_worldPath + ".crash";
    m_notes = iniTextOf(files.notes);
}

void CrashRescue::prepare(const host::History& history, std::uint64_t worldSerial, const Registry& registry) {
    if (m_worldPath.isEmpty()) {
        return;
    }
    m_lastWholeStep = history.world().getStep();
    const Edits edits(worldSerial, history.timeline().editRevision(), history.version().branch);
    const Clock::duration age = Clock::now() - m_lastFormatted;
    const bool isAffordable = age >= PAUSE_PER_FORMATTING_TIME * m_formattingTime;
    if (m_editsOfWorld == edits && m_stepOfWorld <= m_lastWholeStep) {
        if (age >= RESCUE_REFRESH_INTERVAL && isAffordable) {
            format(history, registry);
        }
        return;
    }

    m_world.clear();
    const bool isNewWorld = !m_editsOfWorld || std::get<0>(*m_editsOfWorld) != worldSerial;
    if (isNewWorld || isAffordable || host::weightOf(history.world()) <= MAX_WEIGHT_FORMATTED_AT_ONCE) {
        m_editsOfWorld = edits;
        m_stepOfWorld = 0;
        format(history, registry);
    }
}

/// If the snapshot can't be formatted, as when it has an actor of an unregistered class, any earlier text stays.
void CrashRescue::format(const host::History& history, const Registry& registry) {
    const Clock::time_point began = Clock::now();
    if (host::hasUsersCode(registry)) {
        try {
            const host::SnapshotPointer snapshot = history.checkpoint().snapshot;
            World world = snapshot->restore();
            host::setChosenSideNames(world, history.sideNames());
            const auto past = host::SavedPast::of(history.timeline().visibleEdits(), snapshot->step());
            m_world = m_formatter.format(world, past, registry);
            m_stepOfWorld = snapshot->step();
        } catch (const Error&) {
            m_formatter = {};  // The autosave tells the user why.
        }
    }
    m_lastFormatted = Clock::now();
    m_formattingTime = m_lastFormatted - began;
}

void CrashRescue::onCrash([[maybe_unused]] const host::RunningAct& act, [[maybe_unused]] std::string_view cause) const {
#ifdef Q_OS_UNIX
    if (m_worldPath.isEmpty()) {
        return;
    }
    host::FixedText crash;
    crash << "\n[crash]\ncause=\"" << cause << "\"\nstep=" << act.step << "\n";
    crash << "inPastReplay=" << (m_isReplayingPast ? "true" : "false") << "\n";
    if (!m_world.isEmpty()) {
        SignalSafeFile world(m_partPath.constData());
        for (const QByteArray& part : m_world) {
            world.append(part);
        }
        const bool isSaved = world.moveTo(m_worldPath.constData());
        if (isSaved) {
            crash << "lastWholeStep=" << m_lastWholeStep << "\n";
        }
    }
    if (act.isActor()) {
        crash << "cell=@Point(" << act.cell.getCol() << " " << act.cell.getRow() << ")\n";
    }
    SignalSafeFile notes(m_partPath.constData());
    notes.append(m_notes);
    notes.append(crash.view());
    notes.moveTo(m_notesPath.constData());
#endif
}

void writeNotes(const QString& path, const QVariantMap& notes) {
    QSettings file(path, QSettings::IniFormat);
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        file.setValue(note.key(), note.value());
    }
}

}  // namespace gridworld::app
