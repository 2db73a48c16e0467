#pragma once

namespace gridworld::app {

/// From now on, drops what actors write to `std::cout`, `std::cerr`, `std::clog` and `qDebug()` while a step is being
/// replayed. See host::ScopedReplay.
void muteReplays();

}  // namespace gridworld::app
