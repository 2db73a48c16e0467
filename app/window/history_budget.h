#pragma once

class QWidget;

// The setting World > Memory for History, which limits the memory that is kept for rewinding and Undo.

namespace gridworld::app {

class Simulation;

/// Gives @p simulation the limit that the user last chose.
void applyHistoryBudget(Simulation& simulation);

/// Asks for a new limit, applies it and stores it in the settings.
void askForHistoryBudget(QWidget* parent, Simulation& simulation);

}  // namespace gridworld::app
