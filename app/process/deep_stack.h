#pragma once

#include <QtGlobal>

#include <functional>
#include <memory>

namespace gridworld::app {

/// The stack of a thread that runs actors' code. It is what Linux gives every thread. macOS gives 512 KiB, which a
/// recursive flood fill of a small grid would overflow.
constexpr unsigned DEEP_STACK_BYTES = 8U * 1024 * 1024;

/// A thread that has at least DEEP_STACK_BYTES of stack on Unix, and the program's usual stack on Windows. A
/// std::thread can't be given a size, and each QThread would hold a file descriptor for its event loop.
class DeepStackThread {
public:
    /// Starts @p work, which must not throw.
    /// @throws std::system_error if the system can't start a thread.
    explicit DeepStackThread(std::function<void()> work);
    /// Waits until the work is done.
    ~DeepStackThread();
    Q_DISABLE_COPY_MOVE(DeepStackThread)

private:
    struct Handle;

    std::function<void()> m_work;
    std::unique_ptr<Handle> m_handle;
};

}  // namespace gridworld::app
