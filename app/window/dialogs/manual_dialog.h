#pragma once

class QWidget;

namespace gridworld::app {

/// Opens the manual, which is built into the program, beside @p window.
void showManual(QWidget& window);

}  // namespace gridworld::app
