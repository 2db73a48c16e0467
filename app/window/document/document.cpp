#include "window/document/document.h"

#include "window/common/background_task.h"
#include "window/common/errand.h"
#include "window/common/file_dialogs.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"

#include <QFileInfo>
#include <QPushButton>

namespace gridworld::app {
namespace {

constexpr std::chrono::seconds PATIENCE_FOR_AN_ANSWER(2);

}  // namespace

Document::Origin Document::originOf(const WorldRecipe& recipe, const Registry& registry) {
    if (recipe.file.isEmpty()) {
        if (!recipe.scenario.isEmpty()) {
            return {.name = recipe.scenario, .recipe = recipe};
        }
        const Scenario* const byDefault = scenarioOf(recipe, registry);
        return {.name = byDefault != nullptr ? byDefault->name : tr("Untitled"), .recipe = recipe};
    }
    // With anything overridden, it is no longer the world of that file, and Save mustn't replace that unasked.
    const bool isAsSaved = !isActorTable(recipe.file) && !recipe.rows && !recipe.cols && recipe.gridKind.isEmpty() &&
                           recipe.populate.empty() && !recipe.seed && !recipe.engine && recipe.rules.isEmpty() &&
                           recipe.settings.empty();
    const QFileInfo file(recipe.file);
    return {.name = file.completeBaseName(),
            .path = isAsSaved ? file.absoluteFilePath() : QString(),
            .stamp = stampOf(recipe.file)};
}

Document::Document(Simulation& simulation, QWidget& window, Origin origin)
    : m_simulation(simulation), m_window(window), m_origin(std::move(origin)) {
    connect(&simulation, &Simulation::reported, this, &Document::showTitle);
    markUnmodified();
    showTitle();
}

bool Document::isModified() const {
    return m_origin.isUnsaved || (m_saved && m_saved != m_simulation.status().revision);
}

bool Document::willBeModified() {
    finishTyping();
    if (isModified() || !m_saved) {
        return isModified();
    }
    // A worker that is too busy to answer is most likely changing the world.
    const auto revision = fetchRevision();
    return revision.wait_for(PATIENCE_FOR_AN_ANSWER) != std::future_status::ready || revision.get() != m_saved;
}

std::shared_future<Revision> Document::fetchRevision() {
    if (!m_simulation.isStalled()) {
        return m_simulation.fetch(std::mem_fn(&Session::revision));
    }
    std::promise<Revision> reported;
    reported.set_value(m_simulation.status().revision);
    return reported.get_future();
}

void Document::markUnmodified() {
    m_saved.reset();
    m_simulation.ask(
        this, std::mem_fn(&Session::revision), [this](Revision revision) { m_saved = revision; },
        Worker::Effect::Changes);
}

void Document::showTitle() {
    // Doubled, the marker stands for itself.
    m_window.setWindowTitle(QString(m_origin.name).replace(QLatin1String("[*]"), QLatin1String("[*][*]")) +
                            QLatin1String("[*]"));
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
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Document::replace(Origin origin, const WorldMaker& make) {
    return confirmDiscard() && replaceUnasked(std::move(origin), make);
}

bool Document::replaceUnasked(Origin origin, const WorldMaker& make) {
    std::optional<World> world;
    const auto task = [&, catalog = m_simulation.catalog()](const FileObserver& observer) {
        world = make(catalog->registry(), observer);
        reportProgress(observer, 1);
    };
    const QString label = tr("Opening %1…").arg(origin.name);
    const QString failure = tr("“%1” can't be opened.").arg(origin.name);
    if (!runTask(&m_window, label, failure, task) || !takeUp(std::move(*world), label, failure)) {
        return false;
    }
    m_origin = std::move(origin);
    markUnmodified();
    return true;
}

bool Document::goBackToLastGoodState() {
    std::optional<World> world;
    const auto restore = [&, source = worldSource()](const FileObserver& observer) { world = source(observer); };
    const QString label = tr("Going back…");
    const QString failure = tr("The last good state can't be restored.");
    if (!runTask(&m_window, label, failure, restore) || !takeUp(std::move(*world), label, failure)) {
        return false;
    }
    // The question of markUnmodified() may have been left behind with the thread. No state matches this.
    m_saved = Revision();
    return true;
}

bool Document::takeUp(World world, const QString& label, const QString& failure) {
    if (m_simulation.isStalled()) {
        m_simulation.abandonAndOpen(std::move(world));
        return true;
    }
    m_simulation.stop();
    const auto open = [given = std::make_shared<World>(std::move(world)), catalog = m_simulation.catalog()](
                          Session& session, const FileObserver& /*observer*/, const auto& commit) {
        commit();
        session.open(std::move(*given), catalog);
    };
    return Errand(m_simulation, open).waitAndTell(&m_window, label, failure);
}

bool Document::load(const WorldRecipe& recipe) {
    const auto make = [&](const Registry& registry, const FileObserver& observer) {
        return makeWorld(recipe, registry, observer);
    };
    // Answering the question with Save may change the very file, so its stamp is taken after that.
    if (!confirmDiscard() || !replaceUnasked(originOf(recipe, m_simulation.catalog()->registry()), make)) {
        return false;
    }
    if (!recipe.file.isEmpty() && !recipe.seed) {
        emit fileUsed(QFileInfo(recipe.file).absoluteFilePath());
    }
    return true;
}

bool Document::save() {
    if (m_origin.path.isEmpty()) {
        return saveAs();
    }
    const QString stamp = stampOf(m_origin.path);
    return stamp.isEmpty() || stamp == m_origin.stamp ? saveTo(m_origin.path) : saveOverChangedFile();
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
    return question.clickedButton() == replace && saveTo(m_origin.path);
}

bool Document::saveAs() {
    const QString path = askSavePath(&m_window, tr("Save the World"), FileKind::world(), m_origin.name);
    return !path.isEmpty() && saveTo(path);
}

bool Document::saveTo(const QString& path) {
    // If the world runs on between this and the copy, it counts as modified, which errs on the safe side.
    const auto revision = fetchRevision();
    const auto task = [source = worldSource(), path, catalog = m_simulation.catalog()](const FileObserver& observer) {
        saveWorld(source(observer), path, catalog->registry(), observer);
    };
    if (!runTask(&m_window, tr("Saving…"), tr("The world was not saved."), task)) {
        return false;
    }
    const QFileInfo file(path);
    m_origin = {.name = file.completeBaseName(),
                .path = file.absoluteFilePath(),
                .recipe = m_origin.recipe,
                .stamp = stampOf(path)};
    m_saved = revision.get();
    showTitle();
    emit fileUsed(m_origin.path);
    return true;
}

WorldSource Document::worldSource() {
    if (m_simulation.isStalled()) {
        return [checkpoint = m_simulation.lastGoodState()](const FileObserver& /*observer*/) {
            return checkpoint.restore();
        };
    }
    const auto snapshot = m_simulation.fetch(std::mem_fn(&Session::snapshot));
    return [snapshot](const FileObserver& observer) { return waitFor(snapshot, observer)->restore(); };
}

}  // namespace gridworld::app
