#include "plugins/plugin_options.h"

#include <QFileInfo>

#include <algorithm>

namespace gridworld::app {

void addPluginOption(OptionParser& parser) {
    parser.add({"plugin", "Load the types of a plug-in that you have built. Repeatable.", "FILE"});
}

std::vector<Plugin> loadPlugins(const QCommandLineParser& parser) {
    std::vector<Plugin> plugins;
    for (const QString& path : parser.values("plugin")) {
        const auto isSame = [&](const Plugin& plugin) { return QFileInfo(plugin.file().path) == QFileInfo(path); };
        if (std::ranges::none_of(plugins, isSame)) {
            plugins.emplace_back(path);
        }
    }
    return plugins;
}

}  // namespace gridworld::app
