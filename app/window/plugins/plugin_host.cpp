#include "window/plugins/plugin_host.h"

#include "core/exceptions.h"
#include "session/world_commands.h"
#include "text/numbers.h"
#include "window/common/file_dialogs.h"
#include "window/common/icons.h"
#include "window/common/plain_text.h"
#include "window/document/document.h"
#include "window/map/banner.h"
#include "window/plugins/build_panel.h"

#include <QApplication>
#include <QFileInfo>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QThread>

#include <algorithm>

namespace gridworld::app {
namespace {

bool haveClashingNames(const Plugin& first, const Plugin& second, const Registry& builtIn) {
    try {
        withPlugins(builtIn, {first, second});
        return false;
    } catch (const Error&) {
        return true;
    }
}

/// @throws Cancelled if the user gives up, or whatever @p task threw.
void waitForLoading(QWidget& window, TaskState& task) {
    if (!waitWithProgress(&window, PluginHost::tr("Loading the plug-in…"), task)) {
        throw Cancelled();
    }
    if (task.error()) {
        std::rethrow_exception(task.error());
    }
}

}  // namespace

PluginHost::PluginHost(Simulation& simulation, Document& document, Banner& banner, QWidget& window)
    : m_simulation(simulation), m_document(document), m_banner(banner), m_window(window), m_build(new BuildPanel) {
    connect(&m_watcher, &PluginWatcher::rebuilt, this, &PluginHost::reload);
    connect(m_build, &BuildPanel::finished, this, &PluginHost::loadBuilt);
}

const Helpers& PluginHost::helpers() const {
    return *m_simulation.catalog()->helpers();
}

void PluginHost::start() {
    for (const Plugin& plugin : plugins()) {
        m_watcher.watch(plugin.file().path);
    }
    emit changed();
    if (const QStringList problems = m_simulation.catalog()->problems(); !problems.isEmpty()) {
        m_banner.showMessage(Banner::Kind::Prompt, problems.join(u'\n'));
    }
}

void PluginHost::choose() {
    const QString path =
        askOpenPath(&m_window, tr("Load Plug-in"), tr("Plug-ins (*.so *.dylib *.dll)"), Folder::Plugins);
    if (!path.isEmpty()) {
        load(path);
    }
}

bool PluginHost::openProject(const QString& folder) {
    try {
        const QString earlier = m_build->project();
        m_build->setProject(folder);
        if (!earlier.isEmpty() && QFileInfo(earlier) != QFileInfo(folder)) {
            m_ofEarlierProjects += m_ofProject;
            m_ofProject.clear();
        }
        emit changed();
        return true;
    } catch (const Error& error) {
        m_banner.showMessage(Banner::Kind::Failure, error.getMessage());
        return false;
    }
}

bool PluginHost::areCurrent(const QStringList& paths) const {
    return std::ranges::all_of(paths, [this](const QString& path) {
        const auto known = find(path);
        return known != plugins().end() && known->isCurrent();
    });
}

void PluginHost::loadBuilt(const QStringList& paths) {
    for (const QString& path : paths) {
        m_ofProject.insert(path);
        m_ofEarlierProjects.remove(path);
        if (const auto known = find(path); known == plugins().end()) {
            m_watcher.watch(path);
        } else if (known->isCurrent()) {
            m_banner.showMessage(Banner::Kind::Remark, tr("%1 is up to date.").arg(QFileInfo(path).fileName()));
        } else {
            m_watcher.postpone(path);  // The same build may have been turned down before.
        }
    }
}

bool PluginHost::load(const QString& path) {
    const QScopedValueRollback loading(m_isLoading, true);
    const bool isNew = find(path) == plugins().end();
    try {
        const Plugin plugin(path);
        const std::size_t scenariosBefore = m_simulation.catalog()->registry().getScenarios().size();
        const QStringList remarks = install(plugin);
        m_watcher.watch(plugin.file().path);
        const QString sentence = isNew ? tr("Loaded %1.") : tr("Reloaded %1.");
        QString news = sentence.arg(QFileInfo(path).fileName());
        const auto& scenarios = m_simulation.catalog()->registry().getScenarios();
        if (scenarios.size() > scenariosBefore) {
            news += u' ' + tr("It adds “%1” to the Scenarios menu.").arg(scenarios.back().name);
        }
        const Banner::Kind kind = remarks.isEmpty() ? Banner::Kind::Remark : Banner::Kind::Prompt;
        m_banner.showMessage(kind, (QStringList(news) + remarks).join(u'\n'));
        emit loaded();
        return true;
    } catch (...) {
        m_banner.showMessage(Banner::Kind::Failure,
                             tr("The world is as it was: %1").arg(host::describeCurrentException()));
        return false;
    }
}

void PluginHost::reload(const QString& path) {
    // An open dialog or menu, or a file that is being read, could still add actors of the old build to the world. The
    // reload waits until they have finished.
    const bool isInNestedLoop = thread()->loopLevel() > 1;
    const bool isDialogOrMenuOpen =
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr;
    if (m_isLoading || m_simulation.isStalled() || isInNestedLoop || isDialogOrMenuOpen) {
        m_watcher.postpone(path);
        return;
    }
    const auto known = find(path);
    const bool isOutdated = known != plugins().end() && !known->isCurrent();
    const bool isNewInProject = known == plugins().end() && m_ofProject.contains(path);
    if (isOutdated || isNewInProject) {
        load(path);
    }
}

std::vector<Plugin>::const_iterator PluginHost::find(const QString& path) const {
    return std::ranges::find(plugins(), QFileInfo(path),
                             [](const Plugin& plugin) { return QFileInfo(plugin.file().path); });
}

std::vector<Plugin> PluginHost::pluginsWith(const Plugin& plugin) const {
    std::vector<Plugin> result = plugins();
    if (const auto known = find(plugin.file().path); known != plugins().end()) {
        result[known - plugins().begin()] = plugin;
        return result;
    }
    std::erase_if(result, [&](const Plugin& other) {
        return m_ofEarlierProjects.contains(other.file().path) && haveClashingNames(other, plugin, helpers().builtIn());
    });
    result.push_back(plugin);
    return result;
}

template <class Command>
QStringList PluginHost::sendAndWait(Command command) {
    const auto reply = m_simulation.send(std::move(command));
    waitForLoading(m_window, *reply.state());
    return reply.state()->warnings();
}

bool PluginHost::askToReplay() {
    const Reply<HiddenState> hidden = m_simulation.send(FindHiddenState{m_document.origin().recipe});
    waitForLoading(m_window, *hidden.state());
    if (hidden.value().isEmpty()) {
        return false;
    }
    PlainMessageBox question(
        &m_window, QMessageBox::Question,
        tr("If the world carries on with the new code, it will lose some of its state."),
        hidden.value().describe() + QLatin1String("\n\n") +
            tr("Replaying from the start with the new code builds that state up again. Edits that were made after the "
               "start are not replayed."));
    QPushButton* const replay = question.addButton(tr("&Replay from the Start"), QMessageBox::AcceptRole);
    const QPushButton* const carryOn = question.addButton(tr("Carry &On"), QMessageBox::DestructiveRole);
    question.addButton(QMessageBox::Cancel);
    question.setDefaultButton(replay);
    question.exec();
    if (question.clickedButton() != replay && question.clickedButton() != carryOn) {
        throw Cancelled();
    }
    return question.clickedButton() == replay;
}

QStringList PluginHost::install(const Plugin& plugin) {
    const auto catalog = std::make_shared<const Catalog>(helpers().withPlugins(pluginsWith(plugin)));
    const bool replays = askToReplay();
    const bool wasModified = m_document.isModified();
    const std::int64_t step = m_simulation.status().step;
    QStringList warnings;
    if (replays) {
        warnings = sendAndWait(RestartWorld{catalog, m_document.origin().recipe});
    } else {
        warnings = sendAndWait(CarryOverWorld{catalog});
    }

    forgetSpriteIcons();
    m_simulation.announceCatalog(catalog);
    if (!wasModified) {
        m_document.markUnmodified();
    }
    emit changed();
    if (replays) {
        const TaskText text{tr("Replaying to step %1…").arg(host::formatCount(step)), tr("The replay stopped early.")};
        waitAndShowOutcome(&m_window, text, *m_simulation.send(RunToStep{step}).state());
    }
    return warnings + catalog->problems();
}

}  // namespace gridworld::app
