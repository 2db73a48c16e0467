#include "window/dialogs/world_preview.h"

#include "host/counts.h"
#include "host/formats.h"
#include "paint/camera.h"
#include "plugins/worker_process.h"

#include <QBuffer>

namespace gridworld::app {
namespace {

constexpr int CLOSE_UP_CELL_SIZE = 17;
constexpr Seconds PREVIEW_TIME_LIMIT{3};

World makeInAnotherProcess(const std::function<World()>& make, const Registry& registry) {
    const auto save = [&](std::int64_t /*run*/, const auto& /*shouldStop*/) {
        QBuffer saved;
        saved.open(QIODevice::WriteOnly);
        detail::writeWorld(make(), saved, registry);
        return saved.data();
    };
    WorkerProcess::Result result = WorkerProcess(save, PREVIEW_TIME_LIMIT).perform(0, [] { return false; });
    if (const auto* failure = std::get_if<WorkerProcess::Failure>(&result)) {
        throw Error(failure->cause);
    }
    QBuffer saved(&std::get<QByteArray>(result));
    saved.open(QIODevice::ReadOnly);
    return detail::readWorld(saved, QObject::tr("the preview"), registry);
}

}  // namespace

QPixmap previewOf(const std::function<World()>& make, const Registry& registry, QSize size, double pixelRatio,
                  PreviewFraming framing) {
    const World world = makeInAnotherProcess(make, registry);
    CellRect cells = CellRect::areaOf(world.getGrid().getShape());
    if (framing == PreviewFraming::CloseUpIfNoSides && detail::strongestSides(world, 1).empty()) {
        const QSize few = size / CLOSE_UP_CELL_SIZE;
        const int top = (cells.rows() - few.height()) / 2;
        const int left = (cells.cols() - few.width()) / 2;
        cells = cells.intersected({top, left, top + few.height() - 1, left + few.width() - 1});
    }
    Camera camera(cells, size * pixelRatio, {.territory = true});
    QImage picture = camera.paint(camera.shoot(world, registry))
                         .scaled(size * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return QPixmap::fromImage(picture);
}

}  // namespace gridworld::app
