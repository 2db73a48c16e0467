#include "window/document/export_files.h"

#include "host/formats.h"
#include "host/history.h"
#include "host/reflection.h"
#include "host/text_map.h"
#include "paint/camera.h"
#include "paint/frame_maker.h"
#include "plugins/hidden_state.h"
#include "support/csv_cell.h"
#include "support/output_file.h"
#include "support/reporting.h"

namespace gridworld::app {
namespace {

double partDone(std::int64_t step, std::int64_t first, std::int64_t last) {
    return static_cast<double>(std::max<std::int64_t>(step - first, 0)) / static_cast<double>(last - first + 1);
}

/// @throws Error if the replay in @p history has not been the run that the user saw.
void requireSameRun(detail::History& history, const Registry& registry, const FileObserver& observer) {
    const std::optional<detail::Divergence> divergence = history.takeDivergence();
    if (divergence) {
        throw Error(explain(*divergence, registry, observer));
    }
}

}  // namespace

QStringList tableProperties(const World& world, const Registry& registry) {
    QStringList names;
    for (const ActorType& type : registry.getTypes()) {
        for (const QMetaProperty& property : detail::propertiesOf(detail::metaObjectOf(type))) {
            const bool isPlain =
                property.isDesignable() && detail::kindOf(property.metaType()) != detail::ValueKind::Handle;
            if (detail::isSaved(property) && isPlain && world.countOfType(type.getClass()) > 0) {
                names.append(QString::fromUtf8(property.name()));
            }
        }
    }
    names.removeDuplicates();
    return names;
}

void saveTableForExcel(const World& world, const QString& path, const Registry& registry,
                       const FileObserver& observer) {
    detail::OutputFile file(path);
    detail::writeAll(file.device(), detail::UTF8_BYTE_ORDER_MARK);
    detail::writeActorTable(world, file.device(), registry, tableProperties(world, registry), observer);
    file.commit();
}

void saveTextMap(const World& world, const QString& path) {
    detail::OutputFile file(path);
    detail::writeTextMap(world.getGrid(), file.device());
    file.commit();
}

void savePicture(const QImage& picture, const QString& path) {
    detail::OutputFile file(path);
    writePng(picture, file.device());
    file.commit();
}

void saveStatistics(const detail::Timeline& timeline, std::int64_t lastStep, const QString& path,
                    const Registry& registry, const FileObserver& observer) {
    detail::History history(timeline, registry);
    detail::OutputFile file(path);
    detail::StatsWriter statistics(file.device(), registry);
    statistics.write(history.world());
    while (history.world().getStep() < lastStep) {
        history.step();
        statistics.write(history.world());
        detail::reportProgress(observer, partDone(history.world().getStep(), timeline.firstStep(), lastStep));
    }
    requireSameRun(history, registry, observer);
    file.commit();
}

void saveGif(const detail::Timeline& timeline, const QString& path, const GifChoice& choice,
             const GifRecorder::Options& options, const Registry& registry, const FileObserver& observer) {
    detail::History history(timeline, registry);
    detail::OutputFile file(path);
    const auto goTo = [&](std::int64_t step) {
        const auto keepGoing = [&] {
            return observer.progress(partDone(history.world().getStep(), choice.firstStep, choice.lastStep));
        };
        history.seek(step, keepGoing);
        while (history.world().getStep() < step && keepGoing()) {
            history.step();
        }
        detail::reportProgress(observer, partDone(step, choice.firstStep, choice.lastStep));
    };
    goTo(choice.firstStep);
    GifRecorder recorder(file.device(), history.world(), history.totals(), registry, options, observer);
    while (history.world().getStep() < choice.lastStep) {
        goTo(std::min(recorder.nextStep(), choice.lastStep));
        recorder.record(history.world());
    }
    requireSameRun(history, registry, observer);
    recorder.finish(history.world());
    file.commit();
}

}  // namespace gridworld::app
