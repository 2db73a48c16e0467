#include "window/document/exports.h"

#include "paint/camera.h"
#include "paint/gif_writer.h"
#include "support/reporting.h"
#include "window/common/actions.h"
#include "window/common/background_task.h"
#include "window/dialogs/gif_dialog.h"
#include "window/document/export_files.h"

#include <QMenu>

namespace gridworld::app {

void Exports::addTo(QMenu& menu) {
    menu.addAction(makeAction(this, {tr("Picture of the &View…")}, [this] { exportView(); }));
    menu.addAction(makeAction(this, {tr("Picture of the Whole &Map…")}, [this] { exportMap(); }));
    QAction* const gif = makeAction(this, {tr("Animated &GIF…")}, [this] { exportGif(); });
    gif->setEnabled(GifWriter::isAvailable());
    menu.addAction(gif);
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("Actor &Table…")}, [this] { exportTable(false); }));
    menu.addAction(makeAction(this, {tr("Actor Table with &Properties…")}, [this] { exportTable(true); }));
    menu.addAction(makeAction(this, {tr("Actor Table for E&xcel…")}, [this] { exportTableForExcel(); }));
    menu.addAction(makeAction(this, {tr("G&round as a Text Map…")}, [this] {
        exportWorld(tr("Export the Ground"), FileKind::textMap(),
                    [](const World& world, const Target& target) { saveTextMap(world, target.path); });
    }));
    menu.addAction(makeAction(this, {tr("&Statistics…")}, [this] { exportStatistics(); }));
}

template <class Fetch, class Write>
void Exports::exportFile(const QString& title, const FileKind& kind, const Fetch& fetch, const Write& write) {
    const QString path = askSavePath(&m_view, title, kind, m_document.origin().name);
    if (path.isEmpty()) {
        return;
    }
    const auto work = [&, catalog = m_simulation.catalog()](const auto& answer, const FileObserver& observer) {
        write(answer, Target{path, catalog->registry(), observer});
        if (const QString warning = describeMisleadingName(path, kind.suffix); !warning.isEmpty()) {
            observer.warning(warning);
        }
    };
    if (runTaskWith(&m_view, {tr("Exporting…"), tr("Nothing was exported.")}, fetch(), work)) {
        emit exported(path);
    }
}

void Exports::exportWorld(const QString& title, const FileKind& kind,
                          const std::function<void(const World&, const Target&)>& write) {
    exportFile(
        title, kind, [this] { return m_document.copyWorld(); },
        [&](const WorldCopy& copy, const Target& target) { write(copy.restore(), target); });
}

void Exports::exportTable(bool withProperties) {
    exportWorld(tr("Export the Actor Table"), FileKind::csv(), [=](const World& world, const Target& target) {
        const QStringList properties = withProperties ? tableProperties(world, target.registry) : QStringList();
        saveActorTable(world, target.path, target.registry, properties, target.observer);
    });
}

void Exports::exportTableForExcel() {
    exportWorld(tr("Export the Actor Table for Excel"), FileKind::csv(), [](const World& world, const Target& target) {
        saveTableForExcel(world, target.path, target.registry, target.observer);
    });
}

void Exports::exportStatistics() {
    std::int64_t lastStep = 0;
    const auto fetch = [&] {
        lastStep = m_simulation.status().step;
        return m_simulation.send(CopyTimeline{});
    };
    exportFile(tr("Export the Statistics"), FileKind::csv(), fetch,
               [&](const detail::Timeline& timeline, const Target& target) {
                   saveStatistics(timeline, lastStep, target.path, target.registry, target.observer);
               });
}

void Exports::exportView() {
    exportFile(
        tr("Export a Picture of the View"), FileKind::png(), [this] { return Reply<QImage>::ready(m_view.picture()); },
        [](const QImage& picture, const Target& target) { savePicture(picture, target.path); });
}

void Exports::exportMap() {
    exportWorld(
        tr("Export a Picture of the Whole Map"), FileKind::png(),
        [style = m_view.mapStyle(), names = m_simulation.status().names](const World& world, const Target& target) {
            const QImage picture = pictureOf(world, target.registry, style, target.observer, {&names});
            detail::reportProgress(target.observer, 0.5);
            savePicture(picture, target.path);
        });
}

void Exports::exportGif() {
    const std::optional<GifChoice> choice = askGifChoice(&m_view, m_simulation.status());
    if (!choice) {
        return;
    }
    const auto cells = choice->wholeMap
                           ? std::nullopt
                           : std::optional(m_view.viewport().visibleCells().intersected(m_view.gridCells()));
    const GifRecorder::Options options{m_view.mapStyle(), cells, choice->lastStep - choice->firstStep, choice->size,
                                       m_simulation.status().names};
    exportFile(
        tr("Export an Animated GIF"), FileKind::gif(), [this] { return m_simulation.send(CopyTimeline{}); },
        [&](const detail::Timeline& timeline, const Target& target) {
            saveGif(timeline, target.path, *choice, options, target.registry, target.observer);
        });
}

}  // namespace gridworld::app
