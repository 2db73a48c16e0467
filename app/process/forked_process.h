#pragma once

#include "process/channel.h"

#include <sys/types.h>

#include <functional>
#include <optional>

namespace gridworld::app {

/// A copy of this process that runs one function, with a channel to it. It exists only on Unix.
///
/// The copy inherits every lock in the state that it has, but none of the other threads. So make one only while no
/// other thread can be running Qt's or users' code. A program that has such threads asks a ForkServer instead.
class ForkedProcess {
public:
    /// @throws Error if the system can't start it.
    explicit ForkedProcess(const std::function<void(Channel& channel)>& run)
        : ForkedProcess(Channel::makePair(), run) {}
    ForkedProcess(const ForkedProcess&) = delete;
    ForkedProcess& operator=(const ForkedProcess&) = delete;
    ~ForkedProcess() { end(); }

    Channel& channel() { return m_channel; }

    /// Kills the process, unless it has ended. @return Its status from waitpid().
    int end();

private:
    ForkedProcess(std::pair<Channel, Channel> ends, const std::function<void(Channel& channel)>& run);

    Channel m_channel;
    pid_t m_id = -1;
    std::optional<int> m_status;
};

/// Has the system kill this process when its parent ends, where the system can.
void dieWithParent();

}  // namespace gridworld::app
