#pragma once

#include "session/game_move.h"
#include "session/simulation.h"

#include <QObject>

class QAction;

namespace gridworld::app {

class MapInput;
class ToolSet;

/// Sends the map's clicks and keys to the hooks of the world's game, or else to those of a runner.
class GameInput : public QObject {
    Q_OBJECT

public:
    GameInput(Simulation& simulation, MapInput& input, ToolSet& tools);

    void setOwnHooks(const GridGame& hooks);

    /// The New Game action is hidden unless the world belongs to a game.
    QAction* newGameAction() const { return m_newGame; }

private:
    void connectHooks();
    void send(GameMove::Kind kind, Location cell = {}, const QString& key = {});

    Simulation& m_simulation;
    MapInput& m_input;
    ToolSet& m_tools;
    QAction* m_newGame;
    GridGame m_ownHooks;
};

}  // namespace gridworld::app
