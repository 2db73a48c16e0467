#include "window/plugins/project_actions.h"

#include "course/exercise.h"
#include "plugins/project_template.h"
#include "recipe/world_options.h"
#include "text/names.h"
#include "window/common/actions.h"
#include "window/common/file_dialogs.h"
#include "window/dialogs/new_actor_dialog.h"
#include "window/document/document.h"
#include "window/map/banner.h"
#include "window/map/brush.h"
#include "window/map/tool_set.h"
#include "window/plugins/build_panel.h"
#include "window/plugins/plugin_host.h"
#include "window/plugins/project_world.h"

#include <QDesktopServices>
#include <QMenu>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace gridworld::app {

ProjectActions::ProjectActions(Parts parts) : m_parts(parts) {
    connect(&parts.plugins, &PluginHost::loaded, this, &ProjectActions::finishPendingWork, Qt::QueuedConnection);
    connect(&parts.plugins.buildPanel(), &BuildPanel::finished, this, &ProjectActions::onBuilt);
    // A world that the user has opened in the meantime is to stay.
    connect(&parts.document, &Document::replaced, this, [this] { m_then = Then::KeepWorld; });
}

QString ProjectActions::project() const {
    return m_parts.plugins.buildPanel().project();
}

void ProjectActions::addTo(QMenu& menu) {
    QWidget* const window = &m_parts.window;
    menu.addAction(makeAction(window, {tr("New Pro&ject…")}, [this] { askForNewProject(); }));
    menu.addAction(makeAction(window, {tr("Open &Project…")}, [this] { askToOpen(); }));
    menu.addAction(makeAction(window, {tr("New Ac&tor…")}, [this] { askForNewActor(); }));
    menu.addAction(m_parts.plugins.buildPanel().action());
    QAction* const files = makeAction(window, {tr("Show the Project's &Files")}, [this] { showFiles(); });
    files->setVisible(false);
    connect(&m_parts.plugins, &PluginHost::changed, files, [=, this] { files->setVisible(!project().isEmpty()); });
    menu.addAction(files);
    menu.addAction(makeAction(window, {tr("&Load Plug-in…")}, [this] { m_parts.plugins.choose(); }));
}

void ProjectActions::open(const QString& folder, Then then) {
    const bool isProject = m_parts.plugins.openProject(folder);
    if (!isProject) {
        return;
    }
    m_then = then;
    m_parts.plugins.buildPanel().build();
    if (then != Then::KeepWorld) {
        m_parts.banner.showMessage(Banner::Kind::Advice,
                                   tr("Building %1. The first build takes longest.").arg(QDir(project()).dirName()));
    }
}

void ProjectActions::askForNewProject() {
    const QString folder = askNewFolder(&m_parts.window, tr("New Project"), QStringLiteral("my-actors"));
    if (folder.isEmpty()) {
        return;
    }
    try {
        writeProject(QDir(folder));
        open(folder, Then::ShowOwnWorld);
    } catch (const Error& error) {
        m_parts.banner.showMessage(Banner::Kind::Prompt, host::capitalized(error.getMessage()));
    }
}

void ProjectActions::askToOpen() {
    const QString folder = askFolder(&m_parts.window, tr("Open Project"));
    if (folder.isEmpty()) {
        return;
    }
    // Somebody who has made or opened a world wants the project's actors in that one.
    const bool hasOwnWorld = m_parts.document.isModified() || !m_parts.document.origin().path.isEmpty();
    open(folder, hasOwnWorld ? Then::KeepWorld : Then::ShowOwnWorld);
}

void ProjectActions::askForNewActor() {
    if (project().isEmpty()) {
        askForNewProject();
    }
    if (project().isEmpty()) {
        return;
    }
    NewActorDialog dialog(&m_parts.window, QDir(project()), m_parts.simulation.catalog()->registry());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    m_newActor = dialog.className();
    m_newSource = dialog.sourceName();
    m_parts.banner.showMessage(Banner::Kind::Prompt, tr("Building %1…").arg(m_newActor));
    m_parts.plugins.buildPanel().build();
}

void ProjectActions::onBuilt(const QStringList& plugins) {
    const bool isWaiting = m_then != Then::KeepWorld || !m_newActor.isEmpty();
    if (isWaiting && plugins.isEmpty()) {
        m_parts.banner.showMessage(Banner::Kind::Remark, tr("The build failed. Its errors are below."));
    } else if (isWaiting && m_parts.plugins.areCurrent(plugins)) {
        finishPendingWork();
    }
}

void ProjectActions::finishPendingWork() {
    const Then then = std::exchange(m_then, Then::KeepWorld);
    if (then != Then::KeepWorld) {
        showOwnWorld();
    }
    if (then == Then::RunOwnWorld) {
        m_parts.simulation.run();
    }
    if (m_parts.simulation.catalog()->find(m_newActor) != nullptr) {
        m_parts.brush.setType(m_newActor);
        m_parts.tools.prepareToPlace();
        m_parts.banner.showMessage(
            Banner::Kind::Advice, tr("Click the map to place %1, and press Run. To change it, edit %2 and press Build.")
                                      .arg(std::exchange(m_newActor, {}), m_newSource));
    }
}

void ProjectActions::showFirstCase() {
    try {
        const Exercise exercise = Exercise::read(project(), [](const MarkingCase& /*one*/) {});
        const auto first = std::ranges::find_if(exercise.cases, &MarkingCase::isRun);
        if (first == exercise.cases.end()) {
            return;
        }
        QStringList options = first->worldOptions();
        for (QString& word : options) {
            if (first->files.contains(word)) {
                word = exercise.folder.filePath(word);
            }
        }
        if (m_parts.document.load(recipeOfArguments(options, m_parts.simulation.catalog()->registry()))) {
            m_parts.simulation.setSpeed(PROJECT_STEPS_PER_SECOND);
            m_parts.banner.showMessage(Banner::Kind::Advice,
                                       tr("This is the case “%1”. task.md says what to write in %2.")
                                           .arg(first->name, host::listOf(exercise.headers, u"and")));
        }
    } catch (const Error& error) {
        m_parts.banner.showMessage(Banner::Kind::Prompt, host::capitalized(error.getMessage()));
    }
}

void ProjectActions::showFiles() {
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(project()))) {
        m_parts.banner.showMessage(Banner::Kind::Prompt,
                                   tr("There is no file manager to show it, but the project is in %1.")
                                       .arg(QDir::toNativeSeparators(project())));
    }
}

void ProjectActions::showOwnWorld() {
    if (QDir(project()).exists(Exercise::CASES)) {
        showFirstCase();
        return;
    }
    if (const Scenario* const scenario = findOwnScenario(m_parts.simulation.catalog()->registry())) {
        m_parts.document.load({.scenario = scenario->name});
        return;
    }
    const auto make = [](const Registry& registry, const FileObserver& /*observer*/) {
        return makeProjectWorld(registry);
    };
    const bool isReplaced = m_parts.document.replace({QDir(project()).dirName()}, make);
    if (isReplaced) {
        m_parts.simulation.setSpeed(PROJECT_STEPS_PER_SECOND);
        m_parts.banner.showMessage(Banner::Kind::Advice,
                                   tr("Press Run. File > New Actor adds a class, and the code is in %1.")
                                       .arg(QDir::toNativeSeparators(project())));
    }
}

}  // namespace gridworld::app
