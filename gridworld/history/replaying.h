#pragma once

#include <gridworld/export.h>

namespace gridworld::host {

/// While one exists, the calling thread is running steps that have been run before. The window then drops whatever
/// actors print, which would otherwise look as if they had acted twice.
class GRIDWORLD_EXPORT ScopedReplay {
public:
    ScopedReplay();
    ScopedReplay(const ScopedReplay&) = delete;
    ScopedReplay& operator=(const ScopedReplay&) = delete;
    ~ScopedReplay();

    static bool isActive();
};

}  // namespace gridworld::host
