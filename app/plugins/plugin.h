#pragma once

#include "plugins/plugin_file.h"

#include <gridworld/registry.h>

#include <vector>

namespace gridworld::app {

/// One build of a user's library of actors. Its code stays in memory until the program ends, since any copy of a
/// world may still hold its actors.
class Plugin {
public:
    /// Loads what the file at @p path holds now, however many earlier builds of it are loaded.
    /// @throws Error, with the path and the cause.
    explicit Plugin(const QString& path);

    const PluginFile& file() const { return m_file; }

    /// Whether the file is still this build.
    bool isCurrent() const;

    /// @throws Error, with the path and the cause, if a name clashes. @p registry may then hold part of the plug-in.
    void addTo(Registry& registry) const;

private:
    [[noreturn]] void rethrow() const;

    PluginFile m_file;
    void (*m_register)(Registry&) = nullptr;
};

/// A copy of @p registry with all that @p plugins add. @throws Error as Plugin::addTo() does.
Registry withPlugins(Registry registry, const std::vector<Plugin>& plugins);

std::vector<PluginFile> filesOf(const std::vector<Plugin>& plugins);

}  // namespace gridworld::app
