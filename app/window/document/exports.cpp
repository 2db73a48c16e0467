#include "window/document/exports.h"

#include "engine/world_access.h"
#include "files/output_file.h"
#include "files/stats_writer.h"
#include "paint/pictures.h"
#include "reflection/properties.h"
#include "window/common/actions.h"
#include "window/common/background_task.h"
#include "window/dialogs/film_dialog.h"

#include <QMenu>

namespace gridworld::app {
namespace {

/// The properties that the inspector shows and a table can set, of the types that @p world holds.
QStringList tableProperties(const World& world, const Registry& registry) {
    QStringList names;
    for (const ActorType& type : registry.getTypes()) {
        const detail::ActorClass& actorClass = detail::WorldAccess::classOf(type);
        for (const QMetaProperty& property : detail::propertiesOf(actorClass)) {
            const bool isPlain =
                property.isDesignable() && detail::kindOf(property.metaType()) != detail::ValueKind::Handle;
            if (detail::isSaved(property) && isPlain && world.countOfType(*actorClass.type) > 0) {
                names.append(QString::fromUtf8(property.name()));
            }
        }
    }
    names.removeDuplicates();
    return names;
}

double partDone(std::int64_t step, std::int64_t first, std::int64_t last) {
    return static_cast<double>(std::max<std::int64_t>(step - first, 0)) / static_cast<double>(last - first + 1);
}

void writeFilm(detail::History& history, detail::OutputFile& file, const FilmChoice& choice,
               std::optional<CellRect> cells, MapStyle style, const Registry& registry, const FileObserver& observer) {
    const auto goTo = [&](std::int64_t step) {
        const auto keepGoing = [&] {
            return observer.progress(partDone(history.world().getStep(), choice.firstStep, choice.lastStep));
        };
        history.seek(step, keepGoing);
        while (history.world().getStep() < step && keepGoing()) {
            history.step();
        }
        reportProgress(observer, partDone(step, choice.firstStep, choice.lastStep));
    };
    if (!cells) {
        // An unbounded world is mostly at its widest at the end of what has been run.
        history.seek(choice.lastStep, [&] { return observer.progress(0); });
        cells = wholeMap(history.world());
    }
    Film film(file.device(), *cells, style, choice.firstStep, choice.lastStep);
    while (film.nextStep() <= choice.lastStep) {
        goTo(film.nextStep());
        film.shoot(history.world(), registry);
    }
    film.finish();
    file.commit();
}

}  // namespace

void Exports::addTo(QMenu& menu) {
    menu.addAction(makeAction(this, {tr("Picture of the &View…")}, [this] { exportView(); }));
    menu.addAction(makeAction(this, {tr("Picture of the Whole &Map…")}, [this] { exportMap(); }));
    QAction* const film = makeAction(this, {tr("Animated &GIF…")}, [this] { exportFilm(); });
    film->setEnabled(GifWriter::isAvailable());
    menu.addAction(film);
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("Actor &Table…")}, [this] { exportTable(false); }));
    menu.addAction(makeAction(this, {tr("Actor Table with &Properties…")}, [this] { exportTable(true); }));
    menu.addAction(makeAction(this, {tr("&Statistics…")}, [this] { exportStatistics(); }));
}

void Exports::write(const QString& title, const FileKind& kind, const std::function<Writer()>& prepare) {
    const QString path = askSavePath(&m_view, title, kind, m_document.origin().name);
    if (!path.isEmpty()) {
        runTask(&m_view, tr("Exporting…"), tr("Nothing was exported."),
                [path, writer = prepare(), catalog = m_simulation.catalog()](const FileObserver& observer) {
                    writer(path, catalog->registry(), observer);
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

void Exports::exportStatistics() {
    write(tr("Export the Statistics"), FileKind::csv(), [this] {
        return [timeline = fetchTimeline(), last = m_simulation.status().step](
                   const QString& path, const Registry& registry, const FileObserver& observer) {
            detail::History history(waitFor(timeline, observer), registry);
            const std::int64_t first = history.world().getStep();
            detail::OutputFile file(path);
            detail::StatsWriter statistics(file.device(), registry);
            statistics.write(history.world());
            while (history.world().getStep() < last) {
                history.step();
                statistics.write(history.world());
                reportProgress(observer, partDone(history.world().getStep(), first, last));
            }
            file.commit();
        };
    });
}

void Exports::exportView() {
    write(tr("Export a Picture of the View"), FileKind::png(), [this] {
        return [picture = m_view.picture()](const QString& path, const Registry& /*registry*/,
                                            const FileObserver& /*observer*/) {
            detail::OutputFile file(path);
            writePng(picture, file.device());
            file.commit();
        };
    });
}

void Exports::exportMap() {
    write(tr("Export a Picture of the Whole Map"), FileKind::png(), [this] {
        return [source = m_document.worldSource(), style = m_view.mapStyle()](
                   const QString& path, const Registry& registry, const FileObserver& observer) {
            const QImage picture = pictureOf(source(observer), registry, style);
            reportProgress(observer, 0.5);
            detail::OutputFile file(path);
            writePng(picture, file.device());
            file.commit();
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
            detail::History history(waitFor(timeline, observer), registry);
            detail::OutputFile file(path);
            writeFilm(history, file, *choice, cells, style, registry, observer);
        };
    });
}

}  // namespace gridworld::app
