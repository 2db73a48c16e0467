#pragma once

#include <gridworld/files.h>

#include <QByteArray>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace gridworld::app {

/// Returns true when work should stop. It is called many times a second.
using StopCheck = std::function<bool()>;
using ReplySink = std::function<void(const QByteArray& reply)>;
/// Answers a request with any number of replies. The observer passes warnings on, and tells when the caller has gone.
using CallHandler =
    std::function<void(const QByteArray& request, const ReplySink& reply, const FileObserver& observer)>;

/// One end of a connection between two processes, over which one calls the other. It exists only on Unix.
class Channel {
public:
    enum class CallEnd : std::uint8_t { Answered, Cancelled, Disconnected };

    /// @throws Error if the system has no room for another.
    static std::pair<Channel, Channel> makePair();

    Channel(Channel&& other) noexcept : m_socket(std::exchange(other.m_socket, -1)) {}
    Channel& operator=(Channel&&) = delete;
    ~Channel() { close(); }

    void close();

    /// Sends @p request, and passes on the replies and warnings until it is answered or @p observer says to stop.
    /// @throws Error or UsageError, with the message of what the handler threw.
    CallEnd call(const QByteArray& request, const ReplySink& onReply, const FileObserver& observer);

    /// Answers calls until the other end is closed.
    void serve(const CallHandler& handler);

    /// Tells the other end that no more calls will come, and waits up to @p time for it to close.
    /// @return Whether it did.
    bool hangUp(std::chrono::milliseconds time);

    /// @return False if the other end is closed.
    bool send(const QByteArray& message);
    /// Waits for a message. The result is empty if the other end is closed.
    std::optional<QByteArray> receive();

    /// Gives the other process its own copy of @p channel. Several threads may call this at once.
    void sendChannel(const Channel& channel) const;
    std::optional<Channel> receiveChannel();

private:
    explicit Channel(int socket) : m_socket(socket) {}

    /// Waits up to @p time for a message, or for the other end to close.
    bool isReadable(std::chrono::milliseconds time) const;

    int m_socket;
};

/// Throws the Error for a process or a connection that the system refuses to make.
[[noreturn]] void throwCannotStartProcess();

}  // namespace gridworld::app
