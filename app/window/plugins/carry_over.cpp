#include "window/plugins/carry_over.h"

#include "files/world_reader.h"
#include "files/world_writer.h"
#include "window/common/background_task.h"

#include <QBuffer>

#include <atomic>

namespace gridworld::app {
namespace {

World rebuild(const Session& session, const Registry& registry, QStringList& remarks) {
    const FileObserver observer{.warning = [&](const QString& message) { remarks.append(message); }};
    QBuffer saved;
    saved.open(QIODevice::ReadWrite);
    detail::writeWorld(session.world(), saved, session.registry(), observer);
    saved.seek(0);
    return detail::readWorld(saved, QObject::tr("the open world"), registry, observer);
}

}  // namespace

QStringList carryOver(Simulation& simulation, const CatalogPointer& catalog, QWidget& window) {
    // Set by whichever comes first: the worker taking up the new world, or the user giving up.
    const auto isSettled = std::make_shared<std::atomic<bool>>(false);
    const auto answer = simulation.fetch(
        [catalog, isSettled](Session& session) {
            QStringList remarks;
            World world = rebuild(session, catalog->registry(), remarks);
            if (!isSettled->exchange(true)) {
                session.carryOver(std::move(world), catalog);
            }
            return remarks;
        },
        Worker::Effect::Changes);

    // The task only waits. A failure is thrown below, for the caller to show without a box to dismiss.
    const bool hasWaited = runTask(&window, QObject::tr("Loading the plug-in…"), {}, [&](const FileObserver& observer) {
        while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            reportProgress(observer, 0);
        }
    });
    if (!hasWaited && !isSettled->exchange(true)) {
        throw Cancelled();
    }
    return answer.get();
}

}  // namespace gridworld::app
