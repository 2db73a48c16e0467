#include "session/world_commands.h"

#include "core/cancellation.h"
#include "core/legacy_rules.h"
#include "core/reporting.h"
#include "files/formats.h"
#include "session/carry_over.h"
#include "trials/helper_trials.h"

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
    host::reportProgress(observer, 0);
    return observer;
}

void editAndCommit(Session& session, TaskState& task, const QString& label,
                   const std::function<void(World&, const FileObserver&)>& change) {
    const FileObserver observer = observerFor(session, task);
    const auto edit = [&](World& world) {
        const host::CancellationScope cancellation(observer);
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
    World world =
        carriedOver(session.history().snapshot()->restore(), session.registry(), catalog->registry(), observer);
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
    session.debugger().select(std::nullopt);
    session.history().reset();
    session.history().replaceWorld({QObject::tr("Set Up Again")}, std::move(world));
}

HiddenState FindHiddenState::run(Session& session, TaskState& task) const {
    return findHiddenState(session.world(), {recipe, session.stepsTaken()}, session.catalog(),
                           observerFor(session, task));
}

void RestartWorld::run(Session& session, TaskState& task) const {
    const FileObserver observer = observerFor(session, task);
    const Session::Start start = session.start();
    World world;
    if (recipe && !start.isEdited) {
        world = makeWorld(*recipe, catalog->registry(), observer);
    } else {
        const World original = start.world->restore();
        world = carriedOver(original, start.catalog->registry(), catalog->registry(), observer);
        const HiddenState hidden = findHiddenState(original, {recipe}, *start.catalog, observer);
        const HiddenState lost{.haveUnsavedMembers = hidden.haveUnsavedMembers};
        if (!lost.isEmpty()) {
            host::reportWarning(
                observer,
                QObject::tr("Even the start has lost something, so place these actors again. %1").arg(lost.describe()));
        }
    }
    host::setChosenSideNames(world, session.history().sideNames());
    task.commit();
    session.restart(std::move(world), catalog);
}

void RunToStep::run(Session& session, TaskState& task) const {
    const FileObserver observer = observerFor(session, task);
    const std::int64_t first = session.world().getStep();
    while (session.world().getStep() < step) {
        const auto done = static_cast<double>(session.world().getStep() - first);
        host::reportProgress(observer, done / static_cast<double>(step - first));
        session.prepareForCrash();
        session.history().step();
    }
}

void ImportTable::run(Session& session, TaskState& task) const {
    editAndCommit(session, task, QObject::tr("Import"), [&](World& world, const FileObserver& observer) {
        importActorTable(world, path, session.registry(), observer);
        session.registry().prepareWorld(world);
    });
}

void ImportLayer::run(Session& session, TaskState& task) const {
    editAndCommit(session, task, QObject::tr("Import a Layer"),
                  [&](World& world, const FileObserver& /*observer*/) { LayerTable::read(path, layer).layOn(world); });
}

void LayMap::run(Session& session, TaskState& task) const {
    editAndCommit(session, task, QObject::tr("Import a Map"), [&](World& world, const FileObserver& /*observer*/) {
        map->layOn(world.getGrid());
        world.getParameters() = rules;
        session.registry().prepareWorld(world);
        host::dropLegacyRule(world, host::LegacyRule::LayersOnBlockedGround);
    });
}

void FillWorld::run(Session& session, TaskState& task) const {
    editAndCommit(session, task, QObject::tr("Fill"),
                  [&](World& world, const FileObserver& /*observer*/) { choice.fill(world, session.registry()); });
}

}  // namespace gridworld::app
