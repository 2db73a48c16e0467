#include "window/document/autosave.h"

#include "session/world_commands.h"
#include "window/common/plain_text.h"
#include "window/plugins/build_panel.h"
#include "window/plugins/plugin_host.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds MIN_AUTOSAVE_INTERVAL = 3s;
/// The pause between saves is this many times as long as the last save took, so a large world is saved less often.
constexpr int PAUSE_PER_SAVE_TIME = 20;

constexpr QLatin1String WORLD_EXTENSION(".gridworld");
constexpr QLatin1String ORIGIN_EXTENSION(".ini");
constexpr QLatin1String LOCK_EXTENSION(".lock");

/// Removes the files whose paths begin with @p stem, except the lock. That includes any half-written file that a killed
/// program left behind.
void removeFiles(const QString& stem) {
    const QFileInfo place(stem);
    for (const QFileInfo& file : place.dir().entryInfoList({place.fileName() + u'*'}, QDir::Files)) {
        if (!file.fileName().endsWith(LOCK_EXTENSION)) {
            QFile::remove(file.filePath());
        }
    }
}

QString describeCrash(const QSettings& notes) {
    return Autosave::tr("In step %1, %2")
        .arg(notes.value(CrashRescue::STEP_KEY).toString(), notes.value(CrashRescue::CAUSE_KEY).toString());
}

}  // namespace

Autosave::Autosave(Simulation& simulation, Document& document, PluginHost& plugins, QWidget& window)
    : m_simulation(simulation),
      m_document(document),
      m_plugins(plugins),
      m_window(window),
      m_stem(folder() + u'/' + QUuid::createUuid().toString(QUuid::WithoutBraces)),
      m_lock(m_stem + LOCK_EXTENSION) {
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &Autosave::saveIfChanged);
    m_timer.start(MIN_AUTOSAVE_INTERVAL);

    connect(&document, &Document::replaced, this, &Autosave::prepareForCrash);
    connect(&document, &Document::fileUsed, this, &Autosave::prepareForCrash);
    connect(&plugins, &PluginHost::changed, this, &Autosave::prepareForCrash);
    connect(&simulation, &Simulation::resumed, this, &Autosave::prepareForCrash);
    prepareForCrash();
}

QVariantMap Autosave::notes() const {
    QStringList plugins;
    for (const PluginFile& file : m_plugins.files()) {
        plugins << file.path;
    }
    const Document::Origin& origin = m_document.origin();
    return {{"name", origin.name},
            {"path", origin.path},
            {"stamp", origin.stamp},
            {"plugins", plugins},
            {"project", m_plugins.buildPanel().project()}};
}

void Autosave::prepareForCrash() {
    m_simulation.send(SetCrashRescue{{m_stem + WORLD_EXTENSION, m_stem + ORIGIN_EXTENSION, notes()}});
}

Autosave::~Autosave() {
    m_saving.reset();
    removeFiles(m_stem);
    if (!m_recoveredStem.isEmpty()) {
        removeFiles(m_recoveredStem);
    }
}

QString Autosave::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QLatin1String("/autosave");
}

void Autosave::saveIfChanged() {
    const std::pair state(m_simulation.status().revision, m_simulation.status().edits);
    if (m_document.isAsSaved() && m_written) {
        removeFiles(m_stem);
        m_written.reset();
    }
    if (m_document.isAsSaved() || m_written == state) {
        m_timer.start(MIN_AUTOSAVE_INTERVAL);
        return;
    }
    m_written = state;
    m_writingTime = {};
    const Reply<WorldCopy> copy = m_document.copyWorld();
    copy.state()->onFinished(
        this, [this, copy, notes = notes(), catalog = m_simulation.catalog()] { startSaving(copy, notes, catalog); });
}

void Autosave::startSaving(const Reply<WorldCopy>& copy, const QVariantMap& notes, const CatalogPointer& catalog) {
    if (copy.state()->isAbandoned()) {
        // The user has gone back from an act that hung, and the world that is there now will be saved next.
        m_written.emplace();
        m_timer.start(MIN_AUTOSAVE_INTERVAL);
        return;
    }
    const bool hasFolder = QDir().mkpath(folder());
    const bool hasLock = hasFolder && m_lock.tryLock();
    m_saving.emplace([this, hasLock, copy, notes, catalog](TaskState& task) {
        if (!hasLock) {
            throw Error(tr("%1 can't be written to").arg(QDir::toNativeSeparators(folder())));
        }
        const auto began = std::chrono::steady_clock::now();
        saveWithPast(copy.value(), m_stem + WORLD_EXTENSION, catalog->registry(), task.observer());
        m_writingTime = std::chrono::steady_clock::now() - began;
        writeNotes(m_stem + ORIGIN_EXTENSION, notes);
    });
    m_saving->task().onFinished(this, [this] { finishSaving(); });
}

void Autosave::finishSaving() {
    const QString error = m_saving->failure();
    if (!error.isEmpty()) {
        m_written.emplace();  // No real state equals this one, so the next check saves again.
        if (!m_isFailing) {
            emit failed(tr("Autosave failed: %1").arg(error));
        }
        m_isFailing = true;
    } else {
        m_isFailing = false;
        if (!m_recoveredStem.isEmpty()) {
            removeFiles(m_recoveredStem);
            m_recoveredStem.clear();
        }
    }
    const auto took = std::chrono::duration_cast<std::chrono::milliseconds>(m_writingTime);
    m_timer.start(std::clamp<std::chrono::milliseconds>(took * PAUSE_PER_SAVE_TIME, MIN_AUTOSAVE_INTERVAL, 5min));
}

void Autosave::offerRecovery() {
    for (const QFileInfo& file : QDir(folder()).entryInfoList({u'*' + WORLD_EXTENSION}, QDir::Files, QDir::Time)) {
        const QString stem = file.filePath().chopped(WORLD_EXTENSION.size());
        FileLock lock(stem + LOCK_EXTENSION);
        if (!lock.tryLock()) {
            continue;  // The file belongs to a window that is still open.
        }
        const bool isDone = offer(stem);
        if (isDone) {
            return;
        }
    }
}

bool Autosave::offer(const QString& stem) {
    const QSettings notes(stem + ORIGIN_EXTENSION, QSettings::IniFormat);
    const Document::Origin origin{.name = notes.value("name", tr("Untitled")).toString(),
                                  .path = notes.value("path").toString(),
                                  .isUnsaved = true,
                                  .stamp = notes.value("stamp").toString()};
    const QString path = stem + WORLD_EXTENSION;
    QString details = tr("It was saved automatically on %1.")
                          .arg(QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat));
    if (notes.contains(CrashRescue::CAUSE_KEY)) {
        details =
            describeCrash(notes) + QLatin1String("\n\n") + tr("Recover opens the world as it was just before that.");
    }
    QStringList plugins = notes.value("plugins").toStringList();
    for (const PluginFile& loaded : m_plugins.files()) {
        plugins.removeAll(loaded.path);
    }
    plugins.removeIf([](const QString& plugin) { return !QFileInfo::exists(plugin); });
    if (!plugins.isEmpty()) {
        details += u' ' + tr("Recovering it also loads %1.").arg(QDir::toNativeSeparators(plugins.join(u", ")));
    }
    PlainMessageBox question(&m_window, QMessageBox::Question,
                             tr("GridWorld closed unexpectedly. Recover “%1”?").arg(origin.name), details);
    QPushButton* const recover = question.addButton(tr("&Recover"), QMessageBox::AcceptRole);
    const QPushButton* const discard = question.addButton(tr("&Discard It"), QMessageBox::DestructiveRole);
    question.addButton(tr("Ask &Later"), QMessageBox::RejectRole);
    question.setDefaultButton(recover);
    question.exec();
    if (question.clickedButton() == discard) {
        removeFiles(stem);
        return false;
    }
    if (question.clickedButton() != recover) {
        return true;
    }
    for (const QString& plugin : std::as_const(plugins)) {
        m_plugins.load(plugin);
    }
    if (const QString project = notes.value("project").toString(); !project.isEmpty()) {
        m_plugins.openProject(project);
    }
    const bool hasCrashedInPastReplay = notes.value(CrashRescue::IN_PAST_REPLAY_KEY).toBool();
    const auto load = [&](const Registry& registry, const FileObserver& observer) {
        std::unique_ptr<host::History> history = host::loadWorldWithPast(path, registry, observer);
        if (hasCrashedInPastReplay) {
            history->skipPastReplay();
        }
        return history;
    };
    if (!m_document.replaceHistory(origin, load)) {
        return false;
    }
    m_recoveredStem = stem;
    if (notes.contains(CrashRescue::LAST_WHOLE_STEP_KEY)) {
        const auto reply = m_simulation.send(RunToStep{notes.value(CrashRescue::LAST_WHOLE_STEP_KEY).toLongLong()});
        waitAndShowOutcome(&m_window, {tr("Recovering…"), tr("Only an earlier step could be recovered.")},
                           *reply.state());
    }
    if (notes.contains(CrashRescue::CAUSE_KEY)) {
        showCrash(notes);
    }
    return true;
}

void Autosave::showCrash(const QSettings& notes) {
    const QVariant point = notes.value(CrashRescue::CELL_KEY);
    std::optional<Location> cell;
    if (point.isValid()) {
        cell = Location(point.toPoint().y(), point.toPoint().x());
    }
    emit recoveredFromCrash(Failure{describeCrash(notes), cell});
}

}  // namespace gridworld::app
