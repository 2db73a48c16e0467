#pragma once

#include <gridworld/location.h>

namespace gridworld {
class Actor;
}

namespace gridworld::detail {

/// Whose turn it is, and where that began.
struct RunningAct {
    const Actor* actor = nullptr;
    Location start;
};

/// That of the step that this thread is in, or null.
inline thread_local const RunningAct* runningAct = nullptr;

}  // namespace gridworld::detail
