#include "window/document/document.h"

#include "window/common/background_task.h"
#include "window/common/file_dialogs.h"
#include "window/common/plain_text.h"

#include <QFileInfo>

namespace gridworld::app {

Document::Origin Document::originOf(const WorldRecipe& recipe) {
    if (recipe.file.isEmpty()) {
        const QString unnamed = recipe.populate.empty() ? QStringLiteral("empires") : tr("Untitled");
        return {.name = recipe.scenario.isEmpty() ? unnamed : recipe.scenario, .recipe = recipe};
    }
    // With anything overridden, it is no longer the world of that file, and Save mustn't replace that unasked.
    const bool isAsSaved = !isActorTable(recipe.file) && !recipe.rows && !recipe.cols && recipe.gridKind.isEmpty() &&
                           recipe.populate.empty() && !recipe.seed && !recipe.engine && recipe.rules.isEmpty() &&
                           recipe.settings.empty();
    const QFileInfo file(recipe.file);
    return {file.completeBaseName(), isAsSaved ? file.absoluteFilePath() : QString()};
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

void Document::markUnmodified() {
    m_saved.reset();
    m_simulation.ask(
        this, [](const Session& session) { return session.revision(); },
        [this](Revision revision) { m_saved = revision; }, Worker::Effect::Changes);
}

void Document::showTitle() {
    // Doubled, the marker stands for itself.
    m_window.setWindowTitle(QString(m_origin.name).replace(QLatin1String("[*]"), QLatin1String("[*][*]")) +
                            QLatin1String("[*]"));
    m_window.setWindowModified(isModified());
}

bool Document::confirmDiscard() {
    if (!isModified()) {
        return true;
    }
    PlainMessageBox question(&m_window, QMessageBox::Question, tr("Save the changes to “%1”?").arg(m_origin.name),
                             tr("If you don't, they will be lost."));
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Document::replace(Origin origin, const std::function<World(const Registry&, const FileObserver&)>& make) {
    std::optional<World> world;
    const auto task = [&, catalog = m_simulation.catalog()](const FileObserver& observer) {
        world = make(catalog->registry(), observer);
        reportProgress(observer, 1);
    };
    if (!confirmDiscard() ||
        !runTask(&m_window, tr("Opening %1…").arg(origin.name), tr("“%1” can't be opened.").arg(origin.name), task)) {
        return false;
    }
    m_simulation.open(std::move(*world));
    m_origin = std::move(origin);
    markUnmodified();
    return true;
}

bool Document::load(const WorldRecipe& recipe) {
    if (!replace(originOf(recipe), [&](const Registry& registry, const FileObserver& observer) {
            return makeWorld(recipe, registry, observer);
        })) {
        return false;
    }
    if (!recipe.file.isEmpty() && !recipe.seed) {
        emit fileUsed(QFileInfo(recipe.file).absoluteFilePath());
    }
    return true;
}

bool Document::save() {
    return m_origin.path.isEmpty() ? saveAs() : saveTo(m_origin.path);
}

bool Document::saveAs() {
    const QString path = askSavePath(&m_window, tr("Save the World"), FileKind::world(), m_origin.name);
    return !path.isEmpty() && saveTo(path);
}

bool Document::saveTo(const QString& path) {
    // If the world runs on between this and the copy, it counts as modified, which errs on the safe side.
    const Revision revision = m_simulation.status().revision;
    const auto task = [source = worldSource(), path, catalog = m_simulation.catalog()](const FileObserver& observer) {
        saveWorld(source(observer), path, catalog->registry(), observer);
    };
    if (!runTask(&m_window, tr("Saving…"), tr("The world was not saved."), task)) {
        return false;
    }
    const QFileInfo file(path);
    m_origin = {file.completeBaseName(), file.absoluteFilePath(), m_origin.recipe};
    m_saved = revision;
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
