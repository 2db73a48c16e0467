#pragma once

#include "plugins/plugin.h"
#include "window/plugins/plugin_watcher.h"

#include <QObject>

class QWidget;

namespace gridworld::app {

class Banner;
class Document;
class Simulation;

/// Loads the window's plug-ins, and reloads each one whenever it is rebuilt.
class PluginHost : public QObject {
    Q_OBJECT

public:
    PluginHost(Simulation& simulation, Document& document, Banner& banner, QWidget& window);

    /// Starts to manage @p plugins, which were added to @p builtIn to make the simulation's first catalog.
    void adopt(Registry builtIn, std::vector<Plugin> plugins);

    /// Asks for a file, and loads it.
    void choose();

    /// Loads the plug-in at @p path, in place of any earlier build of it, and says in the banner how that went.
    /// @return Whether the plug-in was loaded. If not, the world is unchanged.
    bool load(const QString& path);

    std::vector<PluginFile> files() const { return filesOf(m_plugins); }

private:
    void reload(const QString& path);
    std::vector<Plugin>::const_iterator find(const QString& path) const;
    /// Rebuilds the catalog and the world with @p plugin, and returns any warnings.
    QStringList install(const Plugin& plugin);

    Simulation& m_simulation;
    Document& m_document;
    Banner& m_banner;
    QWidget& m_window;
    Registry m_builtIn;
    std::vector<Plugin> m_plugins;
    PluginWatcher m_watcher;
    bool m_isLoading = false;
};

}  // namespace gridworld::app
