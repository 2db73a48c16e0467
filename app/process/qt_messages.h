#pragma once

namespace gridworld::app {

/// Hides two warnings that Qt prints at every start on some machines, although it works anyway: that the locale isn't
/// UTF-8, and that XDG_RUNTIME_DIR isn't set. Call it before making the application object.
void hideHarmlessQtWarnings();

}  // namespace gridworld::app
