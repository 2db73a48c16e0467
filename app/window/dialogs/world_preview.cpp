#include "window/dialogs/world_preview.h"

#include "files/formats.h"
#include "paint/camera.h"
#include "process/message.h"
#include "process/worker_process.h"
#include "sides/series.h"

#include <set>
#include <typeindex>

namespace gridworld::app {
namespace {

constexpr double MIN_PAINTED_CELL_SIZE = 9;
constexpr double MAX_ENLARGEMENT = 3;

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

/// The rectangle of @p size with the most kinds of actor in it, and then the most actors.
CellRect findBusiestPart(const World& world, QSize size) {
    constexpr int PLACES_EACH_WAY = 12;
    const CellRect all = CellRect::areaOf(world.getGrid().getShape());
    CellRect best;
    std::pair<std::size_t, std::size_t> bestScore;
    for (int down = 0; down <= PLACES_EACH_WAY; ++down) {
        for (int across = 0; across <= PLACES_EACH_WAY; ++across) {
            const int top = (all.rows() - size.height()) * down / PLACES_EACH_WAY;
            const int left = (all.cols() - size.width()) * across / PLACES_EACH_WAY;
            const CellRect part = all.intersected({top, left, top + size.height() - 1, left + size.width() - 1});
            const std::vector<Actor*> actors = world.getGrid().getActorsIn(part.topLeft(), part.bottomRight());
            std::set<std::pair<std::type_index, Color>> kinds;
            for (const Actor* actor : actors) {
                kinds.emplace(typeid(*actor), actor->holdsSide() ? actor->getColor() : Color());
            }
            const std::pair score(kinds.size(), actors.size());
            if (best.isEmpty() || score > bestScore) {
                best = part;
                bestScore = score;
            }
        }
    }
    return best;
}

QPixmap paintPreview(const World& world, CellRect cells, const Registry& registry, QSize size, double pixelRatio) {
    // A whole map is painted larger and then shrunk, since its cells would be too small for coasts and castles.
    const double cellSize =
        pixelRatio * std::min(1.0 * size.width() / cells.cols(), 1.0 * size.height() / cells.rows());
    const double enlargement = std::clamp(MIN_PAINTED_CELL_SIZE / cellSize, 1.0, MAX_ENLARGEMENT);
    Camera camera(cells, size * pixelRatio * enlargement, {.territory = true});
    QImage picture = camera.paint(camera.shoot(world, registry))
                         .scaled(size * pixelRatio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return QPixmap::fromImage(picture);
}

}  // namespace

QPixmap previewOf(const Scenario& scenario, const Catalog& catalog, QSize size, double pixelRatio) {
    const World world = askForWorld(replyWithScenario, pack(scenario.name), catalog);
    CellRect cells = CellRect::areaOf(world.getGrid().getShape());
    if (!scenario.previewsWholeMap && world.getActorCount() > 0) {
        cells = findBusiestPart(world, size / CLOSE_UP_CELL_SIZE);
    }
    return paintPreview(world, cells, catalog.registry(), size, pixelRatio);
}

World makePreviewWorld(const GeneratorChoice& choice, const QByteArray& savedWorld, const Catalog& catalog) {
    return askForWorld(replyWithGenerated, pack(choice.toMessage(), savedWorld), catalog);
}

QPixmap previewOf(const World& world, const Registry& registry, QSize size, double pixelRatio) {
    return paintPreview(world, CellRect::areaOf(world.getGrid().getShape()), registry, size, pixelRatio);
}

}  // namespace gridworld::app
