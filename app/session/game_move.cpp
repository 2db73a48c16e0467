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
    if (kind == Kind::NewGame && game.setUp) {
        edit(QObject::tr("New Game"), [&](World& world) {
            world.clear();
            game.setUp(world);
        });
    } else if (kind == Kind::Key && game.onKeyPressed) {
        edit(QObject::tr("Key Press"), [&](World& world) { game.onKeyPressed(world, key); });
    } else if (kind == Kind::Click && game.onCellClicked && !wasFinished) {
        edit(QObject::tr("Click"), [&](World& world) { game.onCellClicked(world, cell); });
    } else if (kind == Kind::RightClick && game.onCellRightClicked && !wasFinished) {
        edit(QObject::tr("Right Click"), [&](World& world) { game.onCellRightClicked(world, cell); });
    }
    if (!wasFinished && session.world().getFinishReason()) {
        session.setRunning(false);
    }
}

}  // namespace gridworld::app
