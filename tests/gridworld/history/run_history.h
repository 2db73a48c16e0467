#pragma once

#include "history/history.h"

namespace gridworld {

inline void run(host::History& history, int steps) {
    for (; steps > 0; --steps) {
        history.step();
    }
}

}  // namespace gridworld
