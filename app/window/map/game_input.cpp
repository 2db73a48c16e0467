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
    std::function<void(Location)> clickHook;
    if (game.onCellClicked) {
        clickHook = [this](Location cell) { send(GameMove::Kind::Click, cell); };
    }
    std::function<void(Location)> rightClickHook;
    if (game.onCellRightClicked) {
        rightClickHook = [this](Location cell) { send(GameMove::Kind::RightClick, cell); };
    }
    std::function<void(const QString&)> keyHook;
    if (game.onKeyPressed) {
        keyHook = [this](const QString& key) { send(GameMove::Kind::Key, {}, key); };
    }
    m_tools.setClickHook(std::move(clickHook));
    m_input.setRightClickHook(std::move(rightClickHook));
    m_input.setKeyHook(std::move(keyHook));
    m_newGame->setVisible(game.setUp != nullptr);
}

void GameInput::send(GameMove::Kind kind, Location cell, const QString& key) {
    m_simulation.send(GameMove{m_ownHooks, kind, cell, key});
}

}  // namespace gridworld::app
