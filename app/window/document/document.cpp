#include "window/document/document.h"

#include "session/world_commands.h"
#include "support/reporting.h"
#include "window/common/file_dialogs.h"
#include "window/common/live_fields.h"
#include "window/common/plain_text.h"

#include <QFileInfo>
#include <QPushButton>

namespace gridworld::app {
namespace {

constexpr std::chrono::seconds REVISION_TIMEOUT(2);

}  // namespace

Document::Origin Document::originOf(const WorldRecipe& recipe, const Registry& registry) {
    if (recipe.file.isEmpty()) {
        if (!recipe.scenario.isEmpty()) {
            return {.name = recipe.scenario, .recipe = recipe};
        }
        const Scenario* const byDefault = scenarioOf(recipe, registry);
        return {.name = byDefault != nullptr ? byDefault->name : tr("Untitled"), .recipe = recipe};
    }
    // If an option overrides anything in the file, the world differs from the file, so Save must ask for a path.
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
    if (m_simulation.isStalled()) {
        return false;
    }
    // A worker that is too busy to answer is most likely changing the world.
    const Reply<Revision> revision = m_simulation.send(GetRevision{});
    return !waitBriefly(*revision.state(), REVISION_TIMEOUT) || revision.value() != m_saved;
}

void Document::markUnmodified() {
    m_saved.reset();
    m_simulation.send(GetRevision{}).then(this, [this](Revision revision) {
        m_saved = revision;
        showTitle();
    });
}

void Document::showTitle() {
    // Qt replaces "[*]" in a title with the modified mark. One that is part of the name is escaped by doubling it.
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
    return confirmDiscard() && replaceWithoutAsking(std::move(origin), make);
}

bool Document::replaceWithoutAsking(Origin origin, const WorldMaker& make) {
    std::optional<World> world;
    const auto task = [&, catalog = m_simulation.catalog()](const FileObserver& observer) {
        world = make(catalog->registry(), observer);
        detail::reportProgress(observer, 1);
    };
    const TaskText text{tr("Opening %1…").arg(origin.name), tr("“%1” can't be opened.").arg(origin.name)};
    if (!runTask(&m_window, text, task) || !openInWorker(std::move(*world), text)) {
        return false;
    }
    m_origin = std::move(origin);
    markUnmodified();
    return true;
}

bool Document::goBackToLastGoodState() {
    std::optional<World> world;
    const auto restore = [&](const WorldCopy& copy, const FileObserver& /*observer*/) { world = copy.restore(); };
    const TaskText text{tr("Going back…"), tr("The last good state can't be restored.")};
    if (!runTaskWith(&m_window, text, copyWorld(), restore) || !openInWorker(std::move(*world), text)) {
        return false;
    }
    // The abandoned thread may never answer the query from markUnmodified(). No real revision equals this one, so the
    // world counts as modified.
    m_saved = Revision();
    return true;
}

bool Document::openInWorker(World world, const TaskText& text) {
    if (m_simulation.isStalled()) {
        m_simulation.abandonAndOpen(std::move(world));
        return true;
    }
    m_simulation.stop();
    const auto reply = m_simulation.send(OpenWorld{std::make_shared<World>(std::move(world)), m_simulation.catalog()});
    return waitAndShowOutcome(&m_window, text, *reply.state());
}

bool Document::load(const WorldRecipe& recipe) {
    const auto make = [&](const Registry& registry, const FileObserver& observer) {
        return makeWorld(recipe, registry, observer);
    };
    // If the user answers with Save, that may change this same file, so its stamp is taken only afterwards.
    if (!confirmDiscard() || !replaceWithoutAsking(originOf(recipe, m_simulation.catalog()->registry()), make)) {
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
    const Reply<WorldCopy> copy = copyWorld();
    const auto save = [path, catalog = m_simulation.catalog()](const WorldCopy& world, const FileObserver& observer) {
        saveWorld(world.restore(), path, catalog->registry(), observer);
    };
    if (!runTaskWith(&m_window, {tr("Saving…"), tr("The world was not saved.")}, copy, save)) {
        return false;
    }
    const QFileInfo file(path);
    m_origin = {.name = file.completeBaseName(),
                .path = file.absoluteFilePath(),
                .recipe = m_origin.recipe,
                .stamp = stampOf(path)};
    m_saved = copy.value().revision;
    showTitle();
    emit fileUsed(m_origin.path);
    return true;
}

Reply<WorldCopy> Document::copyWorld() {
    return m_simulation.isStalled()
               ? Reply<WorldCopy>::ready({m_simulation.lastGoodState(), m_simulation.status().revision})
               : m_simulation.send(CopyWorld{});
}

}  // namespace gridworld::app
