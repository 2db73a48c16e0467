#pragma once

#include <QtGlobal>

#include <atomic>
#include <cstdint>
#include <future>
#include <thread>

namespace gridworld::app {

/// What a program may use, together with all the processes that it starts.
struct ProcessLimits {
    int cpuSeconds = 0;
    std::int64_t memoryBytes = 0;
};

/// The limit that a program has passed.
enum class Overrun : std::uint8_t { None, CpuTime, Memory, Processes };

/// Adds up what a process and its descendants use, and kills their process group if that passes a limit. The system's
/// own limits apply only to each process alone. It reads /proc, so it does nothing on systems other than Linux.
class ProcessTreeWatch {
public:
    /// Threads count too.
    static constexpr int MAX_PROCESSES = 256;

    /// @p leader must lead a session of its own.
    ProcessTreeWatch(qint64 leader, ProcessLimits limits);
    ProcessTreeWatch(const ProcessTreeWatch&) = delete;
    ProcessTreeWatch& operator=(const ProcessTreeWatch&) = delete;
    ~ProcessTreeWatch();

    Overrun overrun() const { return m_overrun; }

private:
    void watch(qint64 leader, ProcessLimits limits, const std::future<void>& finished);

    std::atomic<Overrun> m_overrun = Overrun::None;
    std::promise<void> m_finished;
    std::thread m_thread;
};

}  // namespace gridworld::app
