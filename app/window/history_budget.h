#pragma once

class QWidget;

namespace gridworld::app {

class Simulation;

/// Gives @p simulation the memory for history that the user last chose.
void applyHistoryBudget(Simulation& simulation);

/// Asks for another amount, applies it and keeps it in the settings.
void askForHistoryBudget(QWidget* parent, Simulation& simulation);

}  // namespace gridworld::app
