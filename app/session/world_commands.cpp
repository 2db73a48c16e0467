#include "session/world_commands.h"

#include "host/formats.h"
#include "host/legacy_rules.h"
#include "support/cancellation.h"
#include "support/reporting.h"

#include <QBuffer>

namespace gridworld::app {
namespace {

/// Returns the observer of @p task, extended to update the heartbeat, so that a long command isn't taken for a stall.
/// @throws Cancelled if the user gave up before the command began.
FileObserver observerFor(Session& session, TaskState& task) {
    FileObserver observer = task.observer();
    observer.progress = [&session, report = observer.progress](double done) {
        session.heartbeat().beat();
        return report(done);
    };
    detail::reportProgress(observer, 0);
    return observer;
}

void editAndCommit(Session& session, TaskState& task, const QString& label,
                   const std::function<void(World&, const FileObserver&)>& change) {
    const FileObserver observer = observerFor(session, task);
    const auto edit = [&](World& world) {
        const detail::CancellationScope cancellation(observer);
        change(world, observer);
        task.commit();
        return true;
    };
    session.history().edit({label}, edit, &session.heartbeat());
}

}  // namespace

void OpenWorld::run(Session& session, TaskState& task) const {
    task.commit();
    session.open(std::move(*history), catalog);
}

void CarryOverWorld::run(Session& session, TaskState& task) const {
    const FileObserver observer = observerFor(session, task);
    QBuffer saved;
    saved.open(QIODevice::ReadWrite);
    detail::writeWorld(session.history().snapshot()->restore(), saved, session.registry(), observer);
    saved.seek(0);
    World world = detail::readWorld(saved, QObject::tr("the open world"), catalog->registry(), observer);
    task.commit();
    session.carryOver(std::move(world), catalog);
}

void SetUpAgain::run(Session& session, TaskState& task) const {
    const Registry& registry = session.registry();
    WorldRecipe changed = recipe;
    changed.rules.clear();
    changed.settings = settingsOf(session.world().getParameters(), registry, scenarioOf(recipe, registry));
    World world = makeWorld(changed, registry, observerFor(session, task));
    task.commit();
    session.select(std::nullopt);
    session.history().reset();
    session.history().replaceWorld({QObject::tr("Set Up Again")}, std::move(world));
}

void ImportTable::run(Session& session, TaskState& task) const {
    editAndCommit(session, task, QObject::tr("Import"), [&](World& world, const FileObserver& observer) {
        importActorTable(world, path, session.registry(), observer);
    });
}

void LayMap::run(Session& session, TaskState& task) const {
    editAndCommit(session, task, QObject::tr("Import a Map"), [&](World& world, const FileObserver& /*observer*/) {
        map->layOn(world.getGrid());
        detail::dropLegacyRule(world, detail::LegacyRule::LayersOnBlockedGround);
    });
}

void FillWorld::run(Session& session, TaskState& task) const {
    editAndCommit(session, task, QObject::tr("Fill"),
                  [&](World& world, const FileObserver& /*observer*/) { choice.fill(world, session.registry()); });
}

}  // namespace gridworld::app
