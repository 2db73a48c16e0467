#pragma once

#include "options/arguments.h"

#include <gridworld/registry.h>

#include <QString>

#include <tuple>
#include <vector>

namespace gridworld::app {

/// Identifies one build of a plug-in.
struct PluginFile {
    QString path;    ///< The absolute path of the file.
    QString digest;  ///< A hash of the bytes that were loaded.
    QString copy{};  ///< The path of the copy of those bytes that was loaded. See writeLoadableCopy().

    static auto fields(auto& self) { return std::tie(self.path, self.digest, self.copy); }
};

/// One loaded build of a plug-in, which is a user's library of actors. Its code stays in memory until the program ends,
/// because any copy of a world may still hold its actors.
class Plugin {
public:
    /// Loads the file at @p path as it is now, even if earlier builds of the same file are already loaded.
    /// @throws Error, with the path and the cause.
    explicit Plugin(const QString& path);
    /// Loads the very build that another process has loaded as @p file.
    explicit Plugin(PluginFile file);

    const PluginFile& file() const { return m_file; }

    /// Whether the file still has the contents that were loaded.
    bool isCurrent() const;

    /// Registers everything that the plug-in defines.
    /// @throws Error, with the path and the cause, if a name clashes. @p registry may then hold part of the plug-in.
    void addTo(Registry& registry) const;

private:
    void loadCopy();
    [[noreturn]] void rethrow() const;

    PluginFile m_file;
    void (*m_register)(Registry&) = nullptr;
};

/// Returns a copy of @p registry to which all @p plugins have been added.
/// @throws Error as Plugin::addTo() does.
Registry withPlugins(Registry registry, const std::vector<Plugin>& plugins);

std::vector<PluginFile> filesOf(const std::vector<Plugin>& plugins);

/// Adds `--plugin`.
void addPluginOption(OptionParser& parser);

/// Loads the plug-ins that `--plugin` names. A file that is named twice is loaded once.
/// @throws Error if one can't be loaded.
std::vector<Plugin> loadPlugins(const QCommandLineParser& parser);

}  // namespace gridworld::app
