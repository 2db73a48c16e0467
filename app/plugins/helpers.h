#pragma once

#include "plugins/plugin.h"
#include "process/fork_server.h"

#include <gridworld/world.h>

#include <memory>
#include <vector>

namespace gridworld::app {

/// What a function gets in a helper process.
struct HelperCall {
    const QByteArray& arguments;
    const Registry& registry;
    const World* programsWorld;  ///< The world that a user's own program opened its window on, or null.
    const ReplySink& reply;
    const FileObserver& observer;
};

/// Calls functions in fresh processes that have the same types as the window. Such a helper has only one thread, so it
/// can try users' code in a WorkerProcess, which the window itself must not start. Any thread may use this class.
class Helpers {
public:
    /// It must be part of this program, and not of a plug-in.
    using Function = void (*)(const HelperCall& call);

    /// Starts the ForkServer, so call it before the program starts any thread.
    explicit Helpers(Registry builtIn, const World* programsWorld = nullptr);

    /// Helpers from the same server that load @p plugins, in place of any that these load.
    Helpers withPlugins(std::vector<Plugin> plugins) const;

    /// The registry without any plug-in.
    const Registry& builtIn() const { return *m_builtIn; }
    const std::vector<Plugin>& plugins() const { return m_plugins; }

    /// Calls @p function in a new helper, and passes on its replies and warnings.
    /// @throws What ForkServer::Helper::call() throws.
    void call(Function function, const QByteArray& arguments, const ReplySink& onReply,
              const FileObserver& observer = {}) const;

    /// Like call(), for a function that replies once.
    QByteArray ask(Function function, const QByteArray& arguments, const FileObserver& observer = {}) const;

private:
    std::shared_ptr<const Registry> m_builtIn;
    std::shared_ptr<const ForkServer> m_server;
    std::vector<Plugin> m_plugins;
};

}  // namespace gridworld::app
