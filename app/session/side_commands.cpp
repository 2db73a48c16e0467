#include "session/side_commands.h"

#include "session/edit_commands.h"

namespace gridworld::app {

void RenameSide::run(Session& session) const {
    const SideNames present = session.sideNames();
    for (const Color other : session.world().getSides()) {
        if (other != side && present.of(other) == name.simplified()) {
            throw Error(QObject::tr("Another side is called %1 already.").arg(name.simplified()));
        }
    }
    host::ChosenSideNames names = session.history().sideNames();
    host::chooseSideName(names, side, name);
    if (names != session.history().sideNames()) {
        session.history().setSideNames({QObject::tr("Rename %1").arg(present.of(side))}, names);
    }
}

void RecolorSide::run(Session& session) const {
    if (color != side) {
        const QString name = session.sideNames().of(side);
        session.history().recolorSide({QObject::tr("Recolour %1").arg(name)}, side, color,
                                      name.left(host::MAX_SIDE_NAME_LENGTH));
    }
}

void SetAlly::run(Session& session) const {
    const SideNames names = session.sideNames();
    const QString label = isAlly ? QObject::tr("Ally %1 with %2") : QObject::tr("End the Alliance of %1 and %2");
    editWorld(session, label.arg(names.of(side), names.of(other)), [&](World& world) {
        if (isAlly) {
            world.makeAlliance(side, other);
        } else {
            world.leaveAlliance(other);
        }
    });
}

void ApplySideAction::run(Session& session) const {
    const EntryList<SideAction>& actions = session.registry().getSideActions();
    const auto action = std::ranges::find(actions, title, &SideAction::title);
    // A plug-in's action may have gone since the card was opened.
    if (action == actions.end()) {
        return;
    }
    editWorld(session, QObject::tr("%1 in %2").arg(title, session.sideNames().of(side)),
              [&](World& world) { action->apply(world, side); });
    session.noteNews(session.history().chronicler().entries());
}

}  // namespace gridworld::app
