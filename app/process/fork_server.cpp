#include "process/fork_server.h"

#include <gridworld/error.h>

#ifdef Q_OS_UNIX
#include "process/forked_process.h"
#include "process/message.h"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#endif

namespace gridworld::app {

#ifdef Q_OS_UNIX

namespace {

constexpr std::chrono::milliseconds TIME_TO_END_BY_ITSELF{500};

[[noreturn]] void becomeHelper(Channel& caller, CallHandler& handler) {
    dieWithParent();
    std::signal(SIGCHLD, SIG_DFL);
    caller.send(pack(getpid()));
    caller.serve(handler);
    handler = nullptr;  // This ends any processes that it keeps.
    std::_Exit(EXIT_SUCCESS);
}

void forkHelpers(Channel& requests, CallHandler& handler) {
    std::signal(SIGCHLD, SIG_IGN);  // Helpers that have ended then need no waiting for.
    while (std::optional<Channel> caller = requests.receiveChannel()) {
        if (fork() == 0) {
            requests.close();
            becomeHelper(*caller, handler);
        }
    }
}

}  // namespace

ForkServer::ForkServer(CallHandler handler)
    : m_handler(std::move(handler)),
      m_process(std::make_shared<ForkedProcess>([this](Channel& requests) { forkHelpers(requests, m_handler); })) {}

struct ForkServer::Helper::Connection {
    Channel channel;
    pid_t id = 0;
};

ForkServer::Helper::Helper(const ForkServer& server) {
    auto [ours, theirs] = Channel::makePair();
    server.m_process->channel().sendChannel(theirs);
    theirs.close();
    const std::optional<QByteArray> greeting = ours.receive();
    if (!greeting) {
        errno = EAGAIN;
        throwCannotStartProcess();
    }
    m_connection = std::make_unique<Connection>(Connection{std::move(ours), unpacked<pid_t>(*greeting)});
}

ForkServer::Helper::~Helper() {
    if (!m_connection->channel.hangUp(TIME_TO_END_BY_ITSELF)) {
        kill(m_connection->id, SIGKILL);
    }
}

void ForkServer::Helper::call(const QByteArray& request, const ReplySink& onReply, const FileObserver& observer) {
    const Channel::CallEnd end = m_connection->channel.call(request, onReply, observer);
    if (end == Channel::CallEnd::Cancelled) {
        throw Cancelled();
    }
    if (end == Channel::CallEnd::Disconnected) {
        throw Error(QStringLiteral("a helper process crashed, or was killed for lack of memory"));
    }
}

#else

ForkServer::ForkServer(CallHandler handler) : m_handler(std::move(handler)) {}

struct ForkServer::Helper::Connection {
    CallHandler handler;
};

ForkServer::Helper::Helper(const ForkServer& server)
    : m_connection(std::make_unique<Connection>(Connection{server.m_handler})) {}

ForkServer::Helper::~Helper() = default;

void ForkServer::Helper::call(const QByteArray& request, const ReplySink& onReply, const FileObserver& observer) {
    m_connection->handler(request, onReply, observer);
}

#endif

}  // namespace gridworld::app
