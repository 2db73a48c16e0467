#include "window/dialogs/world_preview.h"

#include "files/formats.h"
#include "paint/camera.h"
#include "process/message.h"
#include "process/worker_process.h"
#include "sides/series.h"

namespace gridworld::app {
namespace {

constexpr int CLOSE_UP_CELL_SIZE = 17;
constexpr Seconds PREVIEW_TIME_LIMIT{3};
constexpr std::uint64_t THUMBNAIL_SEED = 1;

void replyWithWorld(const HelperCall& call, const std::function<World()>& make) {
    const auto save = [&](std::int64_t /*run*/, const StopCheck& /*shouldStop*/) {
        return host::bytesOfWorld(make(), call.registry);
    };
    const WorkerProcess::Result result = WorkerProcess(save, PREVIEW_TIME_LIMIT).perform(0);
    if (const auto* failure = std::get_if<WorkerProcess::Failure>(&result)) {
        throw Error(failure->cause);
    }
    call.reply(std::get<QByteArray>(result));
}

void replyWithScenario(const HelperCall& call) {
    const Scenario& scenario = call.registry.getScenario(unpacked<QString>(call.arguments));
    replyWithWorld(call, [&] {
        World world = makeWorld({.scenario = scenario.name, .seed = THUMBNAIL_SEED}, call.registry);
        while (world.getStep() < scenario.previewStep) {
            world.step();
        }
        return world;
    });
}

void replyWithGenerated(const HelperCall& call) {
    QByteArray packedChoice;
    QByteArray savedWorld;
    unpack(call.arguments, packedChoice, savedWorld);
    const GeneratorChoice choice = GeneratorChoice::fromMessage(packedChoice, call.registry);
    replyWithWorld(call, [&] {
        if (savedWorld.isEmpty()) {
            return choice.makeWorld(call.registry);
        }
        World world = host::worldFromBytes(savedWorld, QObject::tr("the open world"), call.registry);
        choice.fill(world, call.registry);
        return world;
    });
}

World askForWorld(Helpers::Function function, const QByteArray& arguments, const Catalog& catalog) {
    const QByteArray saved = catalog.helpers()->ask(function, arguments);
    return host::worldFromBytes(saved, QObject::tr("the preview"), catalog.registry());
}

QPixmap paintPreview(const World& world, CellRect cells, const Registry& registry, QSize size, double pixelRatio) {
    Camera camera(cells, size * pixelRatio, {.territory = true});
    QImage picture = camera.paint(camera.shoot(world, registry))
                         .scaled(size * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return QPixmap::fromImage(picture);
}

}  // namespace

QPixmap previewOf(const Scenario& scenario, const Catalog& catalog, QSize size, double pixelRatio) {
    const World world = askForWorld(replyWithScenario, pack(scenario.name), catalog);
    CellRect cells = CellRect::areaOf(world.getGrid().getShape());
    // A world with no sides has no territories, so only a close look at its sprites tells what it is.
    if (host::strongestSides(world, 1).empty()) {
        const QSize few = size / CLOSE_UP_CELL_SIZE;
        const int top = (cells.rows() - few.height()) / 2;
        const int left = (cells.cols() - few.width()) / 2;
        cells = cells.intersected({top, left, top + few.height() - 1, left + few.width() - 1});
    }
    return paintPreview(world, cells, catalog.registry(), size, pixelRatio);
}

QPixmap previewOf(const GeneratorChoice& choice, const QByteArray& savedWorld, const Catalog& catalog, QSize size,
                  double pixelRatio) {
    const World world = askForWorld(replyWithGenerated, pack(choice.toMessage(), savedWorld), catalog);
    return paintPreview(world, CellRect::areaOf(world.getGrid().getShape()), catalog.registry(), size, pixelRatio);
}

}  // namespace gridworld::app
