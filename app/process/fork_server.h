#pragma once

#include "process/channel.h"

#include <memory>

namespace gridworld::app {

class ForkedProcess;

/// Starts fresh processes for a program that has many threads, and so can't safely fork.
///
/// The server is a copy of the program from before it had those threads. It does nothing but fork a helper for each
/// thread that asks. Windows has no fork(), so there the handler runs on the calling thread.
class ForkServer {
public:
    /// One process of the server, which answers calls with its own copy of the handler. It is for one thread.
    class Helper {
    public:
        /// @throws Error if the system can't start it.
        explicit Helper(const ForkServer& server);
        Helper(const Helper&) = delete;
        Helper& operator=(const Helper&) = delete;
        /// Ends the process, even in the middle of a call.
        ~Helper();

        /// Has the handler answer @p request, and passes on its replies and warnings.
        /// @throws Cancelled if @p observer says to stop. The helper can't be used again then.
        /// @throws Error or UsageError if the handler throws, and Error if the process dies.
        void call(const QByteArray& request, const ReplySink& onReply, const FileObserver& observer);

    private:
        struct Connection;

        std::unique_ptr<Connection> m_connection;
    };

    /// Forks the server, with all that ForkedProcess requires. The calling thread must outlive this object. The helpers
    /// see memory as it is now.
    /// @throws Error if the system can't start it.
    explicit ForkServer(CallHandler handler);

private:
    CallHandler m_handler;
    std::shared_ptr<ForkedProcess> m_process;
};

}  // namespace gridworld::app
