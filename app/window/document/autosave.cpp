#include "window/document/autosave.h"

#include "support/exceptions.h"
#include "window/common/plain_text.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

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

}  // namespace

Autosave::Autosave(Simulation& simulation, Document& document, QWidget& window)
    : m_simulation(simulation),
      m_document(document),
      m_window(window),
      m_stem(folder() + u'/' + QUuid::createUuid().toString(QUuid::WithoutBraces)),
      m_lock(m_stem + LOCK_EXTENSION) {
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &Autosave::saveIfChanged);
    m_timer.start(MIN_AUTOSAVE_INTERVAL);
    connect(&m_saving, &QFutureWatcher<QString>::finished, this, &Autosave::finishSaving);
}

Autosave::~Autosave() {
    m_closing = true;
    m_pool.waitForDone();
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
    copy.state()->onFinished(this, [this, copy, origin = m_document.origin(), catalog = m_simulation.catalog()] {
        startSaving(copy, origin, catalog);
    });
}

void Autosave::startSaving(const Reply<WorldCopy>& copy, const Document::Origin& origin,
                           const CatalogPointer& catalog) {
    const bool isOurs = QDir().mkpath(folder()) && m_lock.tryLock();
    const auto write = [this, isOurs, copy, origin, catalog] {
        try {
            if (!isOurs) {
                return tr("%1 can't be written to").arg(QDir::toNativeSeparators(folder()));
            }
            const FileObserver observer{[this](double /*done*/) { return !m_closing; }};

            const auto began = std::chrono::steady_clock::now();
            saveWithPast(copy.value(), m_stem + WORLD_EXTENSION, catalog->registry(), observer);
            m_writingTime = std::chrono::steady_clock::now() - began;
            QSettings notes(m_stem + ORIGIN_EXTENSION, QSettings::IniFormat);
            notes.setValue("name", origin.name);
            notes.setValue("path", origin.path);
            notes.setValue("stamp", origin.stamp);
            return QString();

        } catch (...) {
            return detail::describeCurrentException();
        }
    };
    m_saving.setFuture(QtConcurrent::run(&m_pool, write));
}

void Autosave::finishSaving() {
    if (const QString error = m_saving.result(); !error.isEmpty()) {
        m_written.emplace();  // No real state equals this one, so the next check saves again.
        if (!std::exchange(m_isFailing, true)) {
            emit failed(tr("Autosave failed: %1").arg(error));
        }
    } else {
        m_isFailing = false;
        if (!m_recoveredStem.isEmpty()) {
            removeFiles(std::exchange(m_recoveredStem, {}));
        }
    }
    const auto took = std::chrono::duration_cast<std::chrono::milliseconds>(m_writingTime);
    m_timer.start(std::clamp<std::chrono::milliseconds>(took * PAUSE_PER_SAVE_TIME, MIN_AUTOSAVE_INTERVAL, 5min));
}

void Autosave::offerRecovery() {
    for (const QFileInfo& file : QDir(folder()).entryInfoList({u'*' + WORLD_EXTENSION}, QDir::Files, QDir::Time)) {
        const QString stem = file.filePath().chopped(WORLD_EXTENSION.size());
        detail::LockFile lock(stem + LOCK_EXTENSION);
        if (lock.tryLock() && offer(stem)) {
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
    PlainMessageBox question(&m_window, QMessageBox::Question,
                             tr("GridWorld closed unexpectedly. Recover “%1”?").arg(origin.name),
                             tr("It was saved automatically on %1.")
                                 .arg(QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat)));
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
    const auto load = [&](const Registry& registry, const FileObserver& observer) {
        return detail::loadWorldWithPast(path, registry, observer);
    };
    if (!m_document.replaceHistory(origin, load)) {
        return false;
    }
    m_recoveredStem = stem;
    return true;
}

}  // namespace gridworld::app
