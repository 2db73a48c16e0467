#include "session/game_move.h"

#include "core/games.h"
#include "session/session.h"

#include <QObject>

namespace gridworld::app {

void GameMove::run(Session& session) const {
    const GridGame* const registered = host::findGame(session.world(), session.registry());
    const GridGame& game = registered != nullptr ? *registered : ownHooks;
    const auto edit = [&](const QString& label, const std::function<void(World&)>& change) {
        session.history().edit({.label = label, .keepsFinish = true}, [&](World& world) {
            const host::ScopedAct running(
                host::RunningAct::ofRule("a hook for", label, world.getStep(), world.getRandom().getSeed()));
            change(world);
            return true;
        });
    };

    const bool wasFinished = session.world().getFinishReason().has_value();
    const auto& click = kind == Kind::Click ? game.onCellClicked : game.onCellRightClicked;
    if (kind == Kind::NewGame && game.setUp) {
        edit(QObject::tr("New Game"), [&](World& world) {
            world.clear();
            game.setUp(world);
        });
    } else if (kind == Kind::Key && game.onKeyPressed) {
        edit(QObject::tr("Key Press"), [&](World& world) { game.onKeyPressed(world, key); });
    } else if ((kind == Kind::Click || kind == Kind::RightClick) && click && !wasFinished) {
        edit(kind == Kind::Click ? QObject::tr("Click") : QObject::tr("Right Click"),
             [&](World& world) { click(world, cell); });
    }
    if (!wasFinished && session.world().getFinishReason()) {
        session.setRunning(false);
    }
}

}  // namespace gridworld::app
