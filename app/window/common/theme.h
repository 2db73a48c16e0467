#pragma once

class QPalette;

namespace gridworld::app {

bool isDark(const QPalette& palette);

/// Gives check boxes an outline that shows in a dark theme. Call it once, after the QApplication is made.
void outlineCheckBoxes();

}  // namespace gridworld::app
