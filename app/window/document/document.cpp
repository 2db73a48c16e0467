#include "window/document/document.h"

#include "core/cancellation.h"
#include "core/reporting.h"
#include "files/output_file.h"
#include "session/world_commands.h"
#include "text/numbers.h"
#include "window/common/file_dialogs.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"
#include "window/document/hidden_state_warning.h"

#include <QFileInfo>
#include <QPushButton>

namespace gridworld::app {
namespace {

constexpr std::chrono::seconds STATUS_TIMEOUT(2);

}  // namespace

Document::Origin Document::originOf(const WorldRecipe& recipe, const Registry& registry) {
    if (recipe.file.isEmpty()) {
        // A command that is copied from the window may be run in any folder.
        WorldRecipe portable = recipe;
        if (!recipe.mapFile.isEmpty()) {
            portable.mapFile = QFileInfo(recipe.mapFile).absoluteFilePath();
        }
        for (LayerFile& file : portable.layers) {
            file.path = QFileInfo(file.path).absoluteFilePath();
        }
        if (!recipe.scenario.isEmpty()) {
            return {.name = recipe.scenario, .recipe = portable};
        }
        if (const Scenario* const byDefault = scenarioOf(recipe, registry)) {
            return {.name = byDefault->name, .recipe = portable};
        }
        return {.name = tr("Untitled"), .recipe = portable};
    }
    // If an option overrides anything in the file, the world differs from the file, so Save must ask for a path.
    const bool isUnchanged = !isActorTable(recipe.file) && !recipe.rows && !recipe.cols && recipe.gridKind.isEmpty() &&
                             recipe.populate.empty() && !recipe.seed && !recipe.engine && recipe.rules.isEmpty() &&
                             recipe.settings.empty() && recipe.alliances.empty() && !recipe.land && !recipe.map &&
                             recipe.layers.empty();
    const QFileInfo file(recipe.file);
    Origin origin{.name = file.completeBaseName(), .stamp = stampOf(recipe.file)};
    if (isUnchanged) {
        origin.path = file.absoluteFilePath();
    }
    return origin;
}

Document::Document(Simulation& simulation, QWidget& window, Origin origin)
    : m_simulation(simulation), m_window(window), m_origin(std::move(origin)) {
    connect(&simulation, &Simulation::reported, this, &Document::showTitle);
    markUnmodified();
    showTitle();
    useScenarioSpeed();
}

const Scenario* Document::scenario() const {
    if (!m_origin.recipe) {
        return nullptr;
    }
    // A plug-in's scenario may have gone when the plug-in was reloaded.
    const Registry& registry = m_simulation.catalog()->registry();
    const QString& name = m_origin.recipe->scenario;
    const bool isKnown = name.isEmpty() || std::ranges::count(registry.getScenarios(), name, &Scenario::name) > 0;
    if (!isKnown) {
        return nullptr;
    }
    return scenarioOf(*m_origin.recipe, registry);
}

void Document::useScenarioSpeed() {
    if (scenario() != nullptr) {
        m_simulation.setSpeed(std::max(scenario()->stepsPerSecond, 1));
    }
}

bool Document::isModified() const {
    return m_origin.isUnsaved || (m_saved && m_saved->edits != m_simulation.status().edits);
}

bool Document::isAsSaved() const {
    return !isModified() && (!m_saved || m_saved->revision == m_simulation.status().revision);
}

bool Document::willBeModified() {
    finishTyping();
    if (isModified() || !m_saved) {
        return isModified();
    }
    if (m_simulation.isStalled()) {
        return false;
    }
    // If the worker is too busy to answer, an edit may be waiting for it.
    const Reply<Status> status = m_simulation.send(GetStatus{});
    const bool isAnswered = waitBriefly(*status.state(), STATUS_TIMEOUT);
    return !isAnswered || status.value().edits != m_saved->edits;
}

void Document::markUnmodified() {
    m_saved.reset();
    m_simulation.send(GetStatus{}).then(this, [this](const Status& status) {
        m_saved = {status.revision, status.edits};
        showTitle();
    });
}

void Document::showTitle() {
    // Qt replaces "[*]" in a title with the modified mark. One that is part of the name is escaped by doubling it.
    QString title = m_origin.name;
    title.replace(QLatin1String("[*]"), QLatin1String("[*][*]"));
    m_window.setWindowTitle(title + QLatin1String("[*]"));
    m_window.setWindowModified(isModified());
}

bool Document::confirmDiscard() {
    if (!willBeModified()) {
        return true;
    }
    PlainMessageBox question(&m_window, QMessageBox::Question, tr("Save the changes to “%1”?").arg(m_origin.name),
                             tr("If you don't, they will be lost."));
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Save) {
        return save();
    }
    return answer == QMessageBox::Discard;
}

bool Document::replace(Origin origin, const WorldMaker& make) {
    return replaceHistory(std::move(origin), [&](const Registry& registry, const FileObserver& observer) {
        const host::CancellationScope cancellation(observer);
        return std::make_unique<host::History>(make(registry, observer), registry);
    });
}

bool Document::replaceHistory(Origin origin, const HistoryMaker& make) {
    if (!confirmDiscard()) {
        return false;
    }
    return replaceWithoutAsking(std::move(origin), make);
}

bool Document::replaceWithoutAsking(Origin origin, const HistoryMaker& make) {
    std::unique_ptr<host::History> history;
    const auto task = [&, catalog = m_simulation.catalog()](const FileObserver& observer) {
        history = make(catalog->registry(), observer);
        host::reportProgress(observer, 1);
    };
    const TaskText text{tr("Opening %1…").arg(origin.name), tr("“%1” can't be opened.").arg(origin.name)};
    if (!runTask(&m_window, text, task)) {
        return false;
    }
    if (!openInWorker(std::move(history), text)) {
        return false;
    }
    m_origin = std::move(origin);
    markUnmodified();
    useScenarioSpeed();
    emit replaced();
    return true;
}

bool Document::goBackToLastGoodState() {
    std::unique_ptr<host::History> history;
    const bool isPastToBlame = m_simulation.isStalled() && m_simulation.stall()->isInPastReplay;
    const bool wasCarriedOver = m_simulation.status().carriedOver;
    const auto restore = [&, catalog = m_simulation.catalog()](const WorldCopy& copy,
                                                               const FileObserver& /*observer*/) {
        history = std::make_unique<host::History>(copy.past, copy.restore(), catalog->registry());
        if (isPastToBlame) {
            history->skipPastReplay();
        }
    };
    const TaskText text{tr("Going back…"), tr("The last good state can't be restored.")};
    if (!runTaskWith(&m_window, text, copyWorld(), restore)) {
        return false;
    }
    if (!openInWorker(std::move(history), text)) {
        return false;
    }
    m_origin.isUnsaved = true;
    if (wasCarriedOver) {
        m_origin.recipe.reset();  // The recipe no longer gives the start of the history.
    }
    return true;
}

bool Document::openInWorker(std::unique_ptr<host::History> history, const TaskText& text) {
    if (m_simulation.isStalled()) {
        m_simulation.abandonWorker();
    }
    m_simulation.stop();
    const auto reply = m_simulation.send(
        OpenWorld{std::make_shared<std::unique_ptr<host::History>>(std::move(history)), m_simulation.catalog()});
    return waitAndShowOutcome(&m_window, text, *reply.state());
}

bool Document::load(WorldRecipe recipe) {
    // If the user answers with Save, that may change this same file, so its stamp is taken only afterwards.
    if (!confirmDiscard()) {
        return false;
    }
    const bool isRecent = !recipe.file.isEmpty() && !recipe.seed;
    pickSeedIfNeeded(recipe);
    const Origin origin = originOf(recipe, m_simulation.catalog()->registry());
    const auto make = [&](const Registry& registry, const FileObserver& observer) {
        if (origin.path.isEmpty()) {
            return std::make_unique<host::History>(makeWorld(recipe, registry, observer), registry);
        }
        return host::loadWorldWithPast(recipe.file, registry, observer);
    };
    if (!replaceWithoutAsking(origin, make)) {
        return false;
    }
    if (isRecent) {
        emit fileUsed(QFileInfo(recipe.file).absoluteFilePath());
    }
    return true;
}

bool Document::save() {
    if (m_origin.path.isEmpty()) {
        return saveAs();
    }
    const QString stamp = stampOf(m_origin.path);
    const bool isChangedOnDisk = !stamp.isEmpty() && stamp != m_origin.stamp;
    if (isChangedOnDisk) {
        return saveOverChangedFile();
    }
    return saveTo(m_origin.path);
}

bool Document::saveOverChangedFile() {
    PlainMessageBox question(
        &m_window, QMessageBox::Warning,
        tr("“%1” has been changed by another window or program.").arg(QFileInfo(m_origin.path).fileName()),
        tr("If you replace it, those changes will be lost."));
    QPushButton* const elsewhere = question.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    const QPushButton* const replace = question.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
    question.addButton(QMessageBox::Cancel);
    question.setDefaultButton(elsewhere);
    question.exec();
    if (question.clickedButton() == elsewhere) {
        return saveAs();
    }
    if (question.clickedButton() == replace) {
        return saveTo(m_origin.path);
    }
    return false;
}

bool Document::saveAs() {
    const QString path = askSavePath(&m_window, tr("Save the World"), FileKind::world(), m_origin.name);
    if (path.isEmpty()) {
        return false;
    }
    return saveTo(path);
}

bool Document::confirmLeavingOutOtherFuture() {
    const std::optional<host::OtherFuture> other = m_simulation.report()->overview->otherFuture;
    if (!other) {
        return true;
    }
    const bool isWhatIfThatWasRun = !other->isEarlier && other->lastStep > other->forkStep;
    if (!other->hasLaterEdits && !isWhatIfThatWasRun) {
        return true;
    }
    PlainMessageBox question(&m_window, QMessageBox::Warning, tr("Only the future in view will be saved."),
                             tr("The other future, from step %1, has edits of yours. To keep it too, switch to it, and "
                                "save it under another name.")
                                 .arg(host::formatCount(other->forkStep)));
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Cancel);
    return question.exec() == QMessageBox::Save;
}

bool Document::saveTo(const QString& path) {
    if (!confirmLeavingOutOtherFuture()) {
        return false;
    }
    const Reply<WorldCopy> copy = copyWorld();
    const auto save = [path, catalog = m_simulation.catalog()](const WorldCopy& world, const FileObserver& observer) {
        saveWithPast(world, path, catalog->registry(), observer);
    };
    if (!runTaskWith(&m_window, {tr("Saving…"), tr("The world was not saved.")}, copy, save)) {
        return false;
    }
    const QFileInfo file(path);
    m_origin = {.name = file.completeBaseName(),
                .path = file.absoluteFilePath(),
                .recipe = m_origin.recipe,
                .stamp = stampOf(path)};
    m_saved = {copy.value().revision, copy.value().edits};
    showTitle();
    emit fileUsed(m_origin.path);
    warnOfHiddenState(&m_window, m_simulation, m_origin.recipe,
                      tr("The world is saved, but it will run differently once it is opened."));
    return true;
}

Reply<WorldCopy> Document::copyWorld() {
    if (!m_simulation.isStalled()) {
        return m_simulation.send(CopyWorld{});
    }
    const LastGoodState good = m_simulation.lastGoodState();
    const Status& status = m_simulation.status();
    return Reply<WorldCopy>::ready({good.checkpoint, status.revision, status.edits, *good.past});
}

}  // namespace gridworld::app
