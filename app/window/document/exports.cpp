#include "window/document/exports.h"

#include "paint/camera.h"
#include "paint/gif_writer.h"
#include "window/common/actions.h"
#include "window/common/background_task.h"
#include "window/dialogs/film_dialog.h"
#include "window/document/export_files.h"

#include <QMenu>

namespace gridworld::app {

void Exports::addTo(QMenu& menu) {
    menu.addAction(makeAction(this, {tr("Picture of the &View…")}, [this] { exportView(); }));
    menu.addAction(makeAction(this, {tr("Picture of the Whole &Map…")}, [this] { exportMap(); }));
    QAction* const film = makeAction(this, {tr("Animated &GIF…")}, [this] { exportFilm(); });
    film->setEnabled(GifWriter::isAvailable());
    menu.addAction(film);
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("Actor &Table…")}, [this] { exportTable(false); }));
    menu.addAction(makeAction(this, {tr("Actor Table with &Properties…")}, [this] { exportTable(true); }));
    menu.addAction(makeAction(this, {tr("Actor Table for E&xcel…")}, [this] { exportTableForExcel(); }));
    menu.addAction(makeAction(this, {tr("&Statistics…")}, [this] { exportStatistics(); }));
}

void Exports::write(const QString& title, const FileKind& kind, const std::function<Writer()>& prepare) {
    const QString path = askSavePath(&m_view, title, kind, m_document.origin().name);
    if (!path.isEmpty()) {
        runTask(&m_view, tr("Exporting…"), tr("Nothing was exported."),
                [path, kind, writer = prepare(), catalog = m_simulation.catalog()](const FileObserver& observer) {
                    writer(path, catalog->registry(), observer);
                    if (const QString warning = describeMisleadingName(path, kind.suffix); !warning.isEmpty()) {
                        observer.warning(warning);
                    }
                });
    }
}

std::shared_future<detail::Timeline> Exports::fetchTimeline() {
    return m_simulation.fetch([](const Session& session) { return session.history().timeline(); });
}

void Exports::exportTable(bool withProperties) {
    write(tr("Export the Actor Table"), FileKind::csv(), [=, this] {
        return [withProperties, source = m_document.worldSource()](const QString& path, const Registry& registry,
                                                                   const FileObserver& observer) {
            const World world = source(observer);
            saveActorTable(world, path, registry, withProperties ? tableProperties(world, registry) : QStringList(),
                           observer);
        };
    });
}

void Exports::exportTableForExcel() {
    write(tr("Export the Actor Table for Excel"), FileKind::csv(), [this] {
        return [source = m_document.worldSource()](const QString& path, const Registry& registry,
                                                   const FileObserver& observer) {
            saveTableForExcel(source(observer), path, registry, observer);
        };
    });
}

void Exports::exportStatistics() {
    write(tr("Export the Statistics"), FileKind::csv(), [this] {
        return [timeline = fetchTimeline(), last = m_simulation.status().step](
                   const QString& path, const Registry& registry, const FileObserver& observer) {
            saveStatistics(waitFor(timeline, observer), last, path, registry, observer);
        };
    });
}

void Exports::exportView() {
    write(tr("Export a Picture of the View"), FileKind::png(), [this] {
        return [picture = m_view.picture()](const QString& path, const Registry& /*registry*/,
                                            const FileObserver& /*observer*/) { savePicture(picture, path); };
    });
}

void Exports::exportMap() {
    write(tr("Export a Picture of the Whole Map"), FileKind::png(), [this] {
        return [source = m_document.worldSource(), style = m_view.mapStyle()](
                   const QString& path, const Registry& registry, const FileObserver& observer) {
            const QImage picture = pictureOf(source(observer), registry, style, observer);
            reportProgress(observer, 0.5);
            savePicture(picture, path);
        };
    });
}

void Exports::exportFilm() {
    const std::optional<FilmChoice> choice = askFilm(&m_view, m_simulation.status());
    if (!choice) {
        return;
    }
    const auto cells = choice->wholeMap
                           ? std::nullopt
                           : std::optional(m_view.viewport().visibleCells().intersected(m_view.gridCells()));
    write(tr("Export an Animated GIF"), FileKind::gif(), [&, this] {
        return [choice, cells, timeline = fetchTimeline(), style = m_view.mapStyle()](
                   const QString& path, const Registry& registry, const FileObserver& observer) {
            saveFilm(waitFor(timeline, observer), path, *choice, cells, style, registry, observer);
        };
    });
}

}  // namespace gridworld::app
