#pragma once

#include "plugins/plugin.h"

#include <QCommandLineParser>

namespace gridworld::app {

/// Adds `--plugin`.
void addPluginOption(QCommandLineParser& parser);

/// Loads the plug-ins that `--plugin` names, each once.
/// @throws Error if one can't be loaded.
std::vector<Plugin> loadPlugins(const QCommandLineParser& parser);

}  // namespace gridworld::app
