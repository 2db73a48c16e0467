#include "window/map/game_input.h"

#include "window/common/actions.h"
#include "window/map/map_input.h"
#include "window/map/tool_set.h"

#include <QAction>

namespace gridworld::app {

GameInput::GameInput(Simulation& simulation, MapInput& input, ToolSet& tools)
    : m_simulation(simulation),
      m_input(input),
      m_tools(tools),
      m_newGame(
          makeAction(this, {tr("&New Game"), {Qt::Key_F2}, "generate"}, [this] { send(GameMove::Kind::NewGame); })) {
    connect(&simulation, &Simulation::reported, this, &GameInput::connectHooks);
    connectHooks();
}

void GameInput::setOwnHooks(const GridGame& hooks) {
    m_ownHooks = hooks;
    connectHooks();
}

void GameInput::connectHooks() {
    const std::optional<GridGame>& registered = m_simulation.status().game;
    const GridGame& game = registered ? *registered : m_ownHooks;
    const auto forCells = [this](GameMove::Kind kind) {
        return std::function([this, kind](Location cell) { send(kind, cell); });
    };
    const std::function forKeys = [this](const QString& key) { send(GameMove::Kind::Key, {}, key); };
    m_tools.setClickHook(game.onCellClicked ? forCells(GameMove::Kind::Click) : nullptr);
    m_input.setRightClickHook(game.onCellRightClicked ? forCells(GameMove::Kind::RightClick) : nullptr);
    m_input.setKeyHook(game.onKeyPressed ? forKeys : nullptr);
    m_newGame->setVisible(game.setUp != nullptr);
}

void GameInput::send(GameMove::Kind kind, Location cell, const QString& key) {
    m_simulation.send(GameMove{m_ownHooks, kind, cell, key});
}

}  // namespace gridworld::app
