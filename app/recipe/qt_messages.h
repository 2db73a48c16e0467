#pragma once

namespace gridworld::app {

/// Drops two warnings that Qt prints at every start on some machines, although it copes with both: that the locale
/// isn't UTF-8, and that XDG_RUNTIME_DIR isn't set. Call it before making the application object.
void hideHarmlessQtWarnings();

}  // namespace gridworld::app
