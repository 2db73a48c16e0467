#include "process/channel.h"

#ifdef Q_OS_UNIX

#include "core/exceptions.h"
#include "options/usage.h"
#include "process/message.h"
#include "process/time_limit.h"

#include <QDeadlineTimer>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

namespace gridworld::app {
namespace {

enum class MessageKind : std::uint8_t { Reply, Warning, Done, Error, UsageError };

/// @return Whether all @p size bytes were sent or received. If not, the other end is closed.
template <class Transfer, class Byte>
bool transferAll(Transfer transfer, int socket, Byte* bytes, qsizetype size) {
    while (size > 0) {
        const ssize_t count = transfer(socket, bytes, size, MSG_NOSIGNAL);
        if (count > 0) {
            bytes += count;
            size -= count;
        } else if (count == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

/// A one-byte message with room for a file descriptor, as sendmsg() and recvmsg() take it.
struct DescriptorMessage {
    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr header{};

    DescriptorMessage() {
        header.msg_iov = &data;
        header.msg_iovlen = 1;
        header.msg_control = control.data();
        header.msg_controllen = control.size();
    }
    Q_DISABLE_COPY_MOVE(DescriptorMessage)
    ~DescriptorMessage() = default;
};

}  // namespace

void throwCannotStartProcess() {
    throw Error(
        QStringLiteral("the system can't start another process (%1); ask for fewer jobs").arg(qt_error_string()));
}

std::pair<Channel, Channel> Channel::makePair() {
    std::array<int, 2> sockets{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) != 0) {
        throwCannotStartProcess();
    }
    for (const int socket : sockets) {
        fcntl(socket, F_SETFD, FD_CLOEXEC);
    }
    return {Channel(sockets[0]), Channel(sockets[1])};
}

void Channel::close() {
    if (m_socket >= 0) {
        ::close(m_socket);
        m_socket = -1;
    }
}

Channel::CallEnd Channel::call(const QByteArray& request, const ReplySink& onReply, const FileObserver& observer) {
    send(request);
    while (!observer.progress || observer.progress(0)) {
        if (!isReadable(TimeLimit::CHECK_INTERVAL)) {
            continue;
        }
        const std::optional<QByteArray> message = receive();
        if (!message) {
            return CallEnd::Disconnected;
        }
        MessageKind kind{};
        QByteArray contents;
        unpack(*message, kind, contents);
        switch (kind) {
        case MessageKind::Reply:
            onReply(contents);
            break;
        case MessageKind::Warning:
            if (observer.warning) {
                observer.warning(QString::fromUtf8(contents));
            }
            break;
        case MessageKind::Done:
            return CallEnd::Answered;
        case MessageKind::Error:
            throw Error(QString::fromUtf8(contents));
        case MessageKind::UsageError:
            throw UsageError(QString::fromUtf8(contents));
        }
    }
    return CallEnd::Cancelled;
}

void Channel::serve(const CallHandler& handler) {
    const ReplySink reply = [this](const QByteArray& contents) { send(pack(MessageKind::Reply, contents)); };
    // The caller sends nothing during a call, so the channel becomes readable only when the caller hangs up.
    const auto isCallerWaiting = [this](double /*done*/) { return !isReadable({}); };
    const auto warn = [this](const QString& warning) { send(pack(MessageKind::Warning, warning.toUtf8())); };
    const FileObserver observer{isCallerWaiting, warn};

    while (const std::optional<QByteArray> request = receive()) {
        QByteArray ending = pack(MessageKind::Done, QByteArray());
        try {
            handler(*request, reply, observer);
        } catch (const UsageError& error) {
            ending = pack(MessageKind::UsageError, error.getMessage().toUtf8());
        } catch (...) {
            ending = pack(MessageKind::Error, host::describeCurrentException().toUtf8());
        }
        std::fflush(nullptr);
        send(ending);
    }
}

bool Channel::hangUp(std::chrono::milliseconds time) {
    shutdown(m_socket, SHUT_WR);
    const QDeadlineTimer deadline(time);
    while (!deadline.hasExpired()) {
        if (isReadable(TimeLimit::CHECK_INTERVAL) && !receive()) {
            return true;
        }
    }
    return false;
}

// NOLINTBEGIN(readability-make-member-function-const): these change what is waiting in the socket.
bool Channel::send(const QByteArray& message) {
    const QByteArray bytes = pack(message.size()) + message;
    return transferAll(::send, m_socket, bytes.constData(), bytes.size());
}

std::optional<QByteArray> Channel::receive() {
    qsizetype size = 0;
    if (!transferAll(recv, m_socket, reinterpret_cast<char*>(&size), sizeof size)) {
        return std::nullopt;
    }
    QByteArray message(size, Qt::Uninitialized);
    if (!transferAll(recv, m_socket, message.data(), size)) {
        return std::nullopt;
    }
    return message;
}

std::optional<Channel> Channel::receiveChannel() {
    DescriptorMessage message;
    ssize_t count = recvmsg(m_socket, &message.header, 0);
    while (count < 0 && errno == EINTR) {
        count = recvmsg(m_socket, &message.header, 0);
    }
    if (count <= 0) {
        return std::nullopt;
    }
    const cmsghdr* const control = CMSG_FIRSTHDR(&message.header);
    int socket = -1;
    if (control != nullptr) {
        std::memcpy(&socket, CMSG_DATA(control), sizeof socket);
    }
    return Channel(socket);
}
// NOLINTEND(readability-make-member-function-const)

void Channel::sendChannel(const Channel& channel) const {
    DescriptorMessage message;
    auto* const control = reinterpret_cast<cmsghdr*>(message.control.data());
    control->cmsg_level = SOL_SOCKET;
    control->cmsg_type = SCM_RIGHTS;
    control->cmsg_len = CMSG_LEN(sizeof(int));
    std::memcpy(CMSG_DATA(control), &channel.m_socket, sizeof(int));
    while (sendmsg(m_socket, &message.header, MSG_NOSIGNAL) < 0) {
        if (errno != EINTR) {
            throwCannotStartProcess();
        }
    }
}

bool Channel::isReadable(std::chrono::milliseconds time) const {
    pollfd socket{m_socket, POLLIN, 0};
    return poll(&socket, 1, static_cast<int>(time.count())) > 0;
}

}  // namespace gridworld::app

#endif
