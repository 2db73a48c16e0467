#pragma once

#include <gridworld/files.h>

// Lets the user cancel long work that takes no observer, such as generating land from inside a scenario's set-up.
namespace gridworld::host {

/// While this object exists, throwIfCancelled() on the calling thread asks @p observer whether to go on.
class GRIDWORLD_EXPORT CancellationScope {
public:
    explicit CancellationScope(const FileObserver& observer);
    CancellationScope(const CancellationScope&) = delete;
    CancellationScope& operator=(const CancellationScope&) = delete;
    ~CancellationScope();

private:
    const FileObserver* m_outer;
};

/// Call it in every loop that can take long. It is cheap enough to call for each cell.
/// @throws Cancelled, within a few hundred calls, once the observer of this thread's CancellationScope asks to stop.
GRIDWORLD_EXPORT void throwIfCancelled();

}  // namespace gridworld::host
