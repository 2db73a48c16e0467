#pragma once

#include "plugins/plugin.h"
#include "recipe/arguments.h"

namespace gridworld::app {

/// Adds `--plugin`.
void addPluginOption(OptionParser& parser);

/// Loads the plug-ins that `--plugin` names. A file that is named twice is loaded once.
/// @throws Error if one can't be loaded.
std::vector<Plugin> loadPlugins(const QCommandLineParser& parser);

}  // namespace gridworld::app
