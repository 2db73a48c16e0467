#pragma once

#include "plugins/plugin_file.h"

#include <gridworld/registry.h>

#include <vector>

namespace gridworld::app {

/// One loaded build of a plug-in, which is a user's library of actors. Its code stays in memory until the program ends,
/// because any copy of a world may still hold its actors.
class Plugin {
public:
    /// Loads the file at @p path as it is now, even if earlier builds of the same file are already loaded.
    /// @throws Error, with the path and the cause.
    explicit Plugin(const QString& path);

    const PluginFile& file() const { return m_file; }

    /// Whether the file still has the contents that were loaded.
    bool isCurrent() const;

    /// Registers everything that the plug-in defines.
    /// @throws Error, with the path and the cause, if a name clashes. @p registry may then hold part of the plug-in.
    void addTo(Registry& registry) const;

private:
    [[noreturn]] void rethrow() const;

    PluginFile m_file;
    void (*m_register)(Registry&) = nullptr;
};

/// Returns a copy of @p registry to which all @p plugins have been added.
/// @throws Error as Plugin::addTo() does.
Registry withPlugins(Registry registry, const std::vector<Plugin>& plugins);

std::vector<PluginFile> filesOf(const std::vector<Plugin>& plugins);

}  // namespace gridworld::app
