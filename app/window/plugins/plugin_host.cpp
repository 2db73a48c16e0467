#include "window/plugins/plugin_host.h"

#include "session/world_commands.h"
#include "support/exceptions.h"
#include "window/common/file_dialogs.h"
#include "window/common/icons.h"
#include "window/document/document.h"
#include "window/map/banner.h"
#include "window/plugins/build_panel.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QThread>

#include <algorithm>

namespace gridworld::app {

PluginHost::PluginHost(Simulation& simulation, Document& document, Banner& banner, QWidget& window)
    : m_simulation(simulation),
      m_document(document),
      m_banner(banner),
      m_window(window),
      m_build(new BuildPanel),
      m_builtIn(simulation.catalog()->registry()) {
    connect(&m_watcher, &PluginWatcher::rebuilt, this, &PluginHost::reload);
    connect(m_build, &BuildPanel::finished, this, &PluginHost::loadBuilt);
}

void PluginHost::adopt(Registry builtIn, std::vector<Plugin> plugins) {
    m_builtIn = std::move(builtIn);
    m_plugins = std::move(plugins);
    for (const Plugin& plugin : m_plugins) {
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
        m_build->setProject(folder);
        emit changed();
        return true;
    } catch (const Error& error) {
        m_banner.showMessage(Banner::Kind::Failure, error.getMessage());
        return false;
    }
}

void PluginHost::chooseProject() {
    if (const QString folder = askFolder(&m_window, tr("Open Project")); !folder.isEmpty() && openProject(folder)) {
        m_build->build();
    }
}

void PluginHost::loadBuilt(const QStringList& paths) {
    for (const QString& path : paths) {
        if (const auto known = find(path); known == m_plugins.end()) {
            m_awaited.insert(path);
            m_watcher.watch(path);
        } else if (known->isCurrent()) {
            m_banner.showMessage(Banner::Kind::Remark, tr("%1 is up to date.").arg(QFileInfo(path).fileName()));
        }
    }
}

bool PluginHost::load(const QString& path) {
    const QScopedValueRollback loading(m_isLoading, true);
    const bool isNew = find(path) == m_plugins.end();
    try {
        const Plugin plugin(path);
        const std::size_t scenariosBefore = m_simulation.catalog()->registry().getScenarios().size();
        const QStringList remarks = install(plugin);
        emit changed();
        m_watcher.watch(plugin.file().path);
        QString news = (isNew ? tr("Loaded %1.") : tr("Reloaded %1.")).arg(QFileInfo(path).fileName());
        if (const std::vector<Scenario>& scenarios = m_simulation.catalog()->registry().getScenarios();
            scenarios.size() > scenariosBefore) {
            news += u' ' + tr("It adds “%1” to the Scenarios menu.").arg(scenarios.back().name);
        }
        m_banner.showMessage(remarks.isEmpty() ? Banner::Kind::Remark : Banner::Kind::Prompt,
                             (QStringList(news) + remarks).join(u'\n'));
        return true;
    } catch (...) {
        m_banner.showMessage(Banner::Kind::Failure,
                             tr("The world is as it was: %1").arg(detail::describeCurrentException()));
        return false;
    }
}

void PluginHost::reload(const QString& path) {
    // An open dialog or menu, or a file that is being read, could still add actors of the old build to the world. The
    // reload waits until they have finished.
    if (m_isLoading || m_simulation.isStalled() || thread()->loopLevel() > 1 ||
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr) {
        m_watcher.postpone(path);
    } else if (const auto known = find(path);
               known != m_plugins.end() ? !known->isCurrent() : m_awaited.contains(path)) {
        load(path);
    }
}

std::vector<Plugin>::const_iterator PluginHost::find(const QString& path) const {
    return std::ranges::find(m_plugins, QFileInfo(path),
                             [](const Plugin& plugin) { return QFileInfo(plugin.file().path); });
}

QStringList PluginHost::install(const Plugin& plugin) {
    std::vector<Plugin> plugins = m_plugins;

    if (const auto known = find(plugin.file().path); known != m_plugins.end()) {
        plugins[known - m_plugins.begin()] = plugin;
    } else {
        plugins.push_back(plugin);
    }
    const auto catalog = std::make_shared<const Catalog>(withPlugins(m_builtIn, plugins));
    const bool wasModified = m_document.isModified();
    const auto reply = m_simulation.send(CarryOverWorld{catalog});
    if (!waitWithProgress(&m_window, tr("Loading the plug-in…"), *reply.state())) {
        throw Cancelled();
    }
    if (reply.state()->error()) {
        std::rethrow_exception(reply.state()->error());
    }

    m_plugins = std::move(plugins);
    forgetSpriteIcons();
    m_simulation.announceCatalog(catalog);
    if (!wasModified) {
        m_document.markUnmodified();
    }
    return reply.state()->warnings() + catalog->problems();
}

}  // namespace gridworld::app
