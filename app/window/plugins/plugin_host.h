#pragma once

#include "catalog/catalog.h"
#include "plugins/plugin.h"
#include "window/plugins/plugin_watcher.h"

#include <QObject>
#include <QSet>

class QWidget;

namespace gridworld::app {

class Banner;
class BuildPanel;
class Document;
class Simulation;

/// Loads the window's plug-ins, and reloads each one whenever it is rebuilt.
class PluginHost : public QObject {
    Q_OBJECT

public:
    PluginHost(Simulation& simulation, Document& document, Banner& banner, QWidget& window);

    /// Starts to watch the plug-ins of the simulation's first catalog, and shows any problems of their types.
    void start();

    /// Asks for a file, and loads it.
    void choose();

    /// Loads the plug-in at @p path, in place of any earlier build of it, and says in the banner how that went.
    /// @return Whether the plug-in was loaded. If not, the world is unchanged.
    bool load(const QString& path);

    /// Makes the project in @p folder the one that the Build button builds, or says in the banner why it can't.
    /// @return Whether it is a project.
    bool openProject(const QString& folder);

    /// Whether each of the plug-ins at @p paths is loaded as it is now.
    bool areCurrent(const QStringList& paths) const;

    /// The window must put this into a dock.
    BuildPanel& buildPanel() const { return *m_build; }

    std::vector<PluginFile> files() const { return filesOf(plugins()); }

signals:
    /// Emitted when there are other plug-ins, or another project.
    void changed();

    /// Emitted when load() has succeeded.
    void loaded();

private:
    const Helpers& helpers() const;
    const std::vector<Plugin>& plugins() const { return helpers().plugins(); }
    void loadBuilt(const QStringList& paths);
    void reload(const QString& path);
    std::vector<Plugin>::const_iterator find(const QString& path) const;
    /// The plug-ins that there are once @p plugin has been loaded.
    std::vector<Plugin> pluginsWith(const Plugin& plugin) const;
    /// Asks what to do if the world would lose state on its way to another catalog.
    /// @return Whether to replay from the start.
    /// @throws Cancelled if the user wants to keep the old code.
    bool askToReplay();
    /// Sends @p command and waits for it. @return Its warnings. @throws Whatever it threw.
    template <class Command>
    QStringList sendAndWait(Command command);
    /// Rebuilds the catalog and the world with @p plugin, and returns any warnings.
    QStringList install(const Plugin& plugin);

    Simulation& m_simulation;
    Document& m_document;
    Banner& m_banner;
    QWidget& m_window;
    BuildPanel* m_build;
    PluginWatcher m_watcher;
    QSet<QString> m_ofProject;  ///< The project's plug-ins, which are loaded as soon as nothing is in the way.
    /// The plug-ins of projects that were open before. They give way to a later one that registers the same names.
    QSet<QString> m_ofEarlierProjects;
    bool m_isLoading = false;
};

}  // namespace gridworld::app
