#include "window/plugins/carry_over.h"

#include "files/world_reader.h"
#include "files/world_writer.h"
#include "window/common/errand.h"

#include <QBuffer>

namespace gridworld::app {
namespace {

World rebuild(const Session& session, const Registry& registry, const FileObserver& observer) {
    QBuffer saved;
    saved.open(QIODevice::ReadWrite);
    detail::writeWorld(session.world(), saved, session.registry(), observer);
    saved.seek(0);
    return detail::readWorld(saved, QObject::tr("the open world"), registry, observer);
}

}  // namespace

QStringList carryOver(Simulation& simulation, const CatalogPointer& catalog, QWidget& window) {
    const Errand errand(simulation, [catalog](Session& session, const FileObserver& observer, const auto& commit) {
        World world = rebuild(session, catalog->registry(), observer);
        commit();
        session.carryOver(std::move(world), catalog);
    });
    if (!errand.wait(&window, QObject::tr("Loading the plug-in…"))) {
        throw Cancelled();
    }
    return errand.warnings();
}

}  // namespace gridworld::app
