#include "window/document/exports.h"

#include "outputs/chart_outputs.h"
#include "outputs/film_output.h"
#include "outputs/picture_outputs.h"
#include "outputs/replayed_output.h"
#include "outputs/world_outputs.h"
#include "paint/camera.h"
#include "text/named_lists.h"
#include "window/common/actions.h"
#include "window/common/task_waiting.h"
#include "window/dialogs/film_dialog.h"
#include "window/document/layer_menu.h"
#include "window/panels/charts.h"

#include <QMenu>

namespace gridworld::app {

void Exports::useCharts(Charts& charts) {
    QAction* const picture = makeAction(this, {tr("Picture of the &Chart…")}, [this, &charts] {
        exportPicture(tr("Export a Picture of the Chart"), [&charts] { return charts.picture(); });
    });
    QAction* const lines =
        makeAction(this, {tr("&Numbers of the Chart…")}, [this, &charts] { exportChartLines(charts); });
    QAction* const bars =
        makeAction(this, {tr("Numbers of the &Histogram…")}, [this, &charts] { exportHistogram(charts); });
    bars->setVisible(false);
    connect(&charts, &Charts::choiceChanged, this, [&charts, lines, bars] {
        lines->setVisible(charts.choice().hasLines());
        bars->setVisible(charts.choice().distribution.has_value());
    });
    m_chartActions = {picture, lines, bars};
    charts.addActions(m_chartActions);
}

void Exports::addTo(QMenu& menu) {
    menu.addAction(makeAction(this, {tr("Picture of the &View…")}, [this] {
        exportPicture(tr("Export a Picture of the View"), [this] { return m_view.picture(); });
    }));
    menu.addAction(makeAction(this, {tr("Picture of the Whole &Map…")}, [this] { exportMap(); }));
    menu.addAction(makeAction(this, {tr("&Film or GIF…")}, [this] { exportFilm(); }));
    menu.addSeparator();
    menu.addAction(makeAction(this, {tr("Actor &Table…")}, [this] { exportTable(false); }));
    menu.addAction(makeAction(this, {tr("Actor Table with &Properties…")}, [this] { exportTable(true); }));
    menu.addAction(makeAction(this, {tr("Actor Table for E&xcel…")}, [this] { exportTableForExcel(); }));
    menu.addAction(makeAction(this, {tr("G&round as a Text Map…")}, [this] {
        exportWorld(tr("Export the Ground"), FileKind::textMap(), [](const World& world, const Target& target) {
            GroundOutput(target.open()).finish(world, target.observer);
        });
    }));
    addLayerMenu(menu, tr("Values of a &Layer"), m_simulation, [this](const AnyCellLayer& layer) {
        exportWorld(tr("Export a Layer"), FileKind::csv(), [&layer](const World& world, const Target& target) {
            LayerOutput(target.open(), layer).finish(world, target.observer);
        });
    });
    menu.addAction(makeAction(this, {tr("&Statistics…")}, [this] { exportStatistics(); }));
    menu.addSeparator();
    menu.addActions(m_chartActions);
}

template <class Fetch, class Write>
void Exports::exportFile(const QString& title, const FileKind& kind, const Fetch& fetch, const Write& write) {
    const QString path = askSavePath(&m_view, title, kind, m_document.origin().name);
    if (path.isEmpty()) {
        return;
    }
    const auto work = [&, catalog = m_simulation.catalog()](const auto& answer, const FileObserver& observer) {
        write(answer, Target{path, *catalog, catalog->registry(), observer});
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
        QStringList properties;
        if (withProperties) {
            properties = ActorTableOutput::allProperties(world, target.registry);
        }
        ActorTableOutput(target.open(), target.registry, properties).finish(world, target.observer);
    });
}

void Exports::exportTableForExcel() {
    exportWorld(tr("Export the Actor Table for Excel"), FileKind::csv(), [](const World& world, const Target& target) {
        const QStringList properties = ActorTableOutput::allProperties(world, target.registry);
        ActorTableOutput table(target.open(), target.registry, properties, ActorTableOutput::Reader::Excel);
        table.finish(world, target.observer);
    });
}

template <class MakeOutput>
void Exports::exportReplay(const QString& title, const MakeOutput& makeOutput) {
    std::int64_t lastStep = 0;
    const auto fetch = [&] {
        lastStep = m_simulation.status().step;
        return m_simulation.send(CopyTimeline{});
    };
    exportFile(title, FileKind::csv(), fetch, [&](const host::Timeline& timeline, const Target& target) {
        host::History history(timeline, target.registry);
        auto output = makeOutput(target);
        replayInto(output, history, timeline.firstStep(), lastStep, target.catalog, target.observer);
    });
}

void Exports::exportStatistics() {
    exportReplay(tr("Export the Statistics"), [](const Target& target) {
        return StepTableOutput<host::StatsWriter>(target.open(), target.registry);
    });
}

/// The chart keeps only some of a long run's steps, so the run is replayed to get them all.
void Exports::exportChartLines(const Charts& charts) {
    exportReplay(tr("Export the Numbers of the Chart"), [choice = charts.choice()](const Target& target) {
        return ChartOutput(target.open(), target.registry, host::namesOf(choice.measures), choice.hasCounts);
    });
}

void Exports::exportHistogram(const Charts& charts) {
    exportFile(
        tr("Export the Numbers of the Histogram"), FileKind::csv(),
        [&charts] { return Reply<host::Histogram>::ready(charts.histogram()); },
        [](const host::Histogram& histogram, const Target& target) {
            host::OutputFile file = target.open();
            writeHistogram(histogram, file.device());
            file.commit();
        });
}

void Exports::exportPicture(const QString& title, const std::function<QImage()>& takePicture) {
    exportFile(
        title, FileKind::png(), [&] { return Reply<QImage>::ready(takePicture()); },
        [](const QImage& picture, const Target& target) {
            host::OutputFile file = target.open();
            writePng(picture, file.device());
            file.commit();
        });
}

void Exports::exportMap() {
    exportWorld(
        tr("Export a Picture of the Whole Map"), FileKind::png(),
        [style = m_view.mapStyle(), names = m_simulation.status().names](const World& world, const Target& target) {
            const auto shownNames = [&](const World& /*world*/) { return names; };
            MapPictureOutput(target.open(), target.registry, style, shownNames).finish(world, target.observer);
        });
}

void Exports::exportFilm() {
    FilmDialog dialog(m_simulation.status(), &m_view);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    FilmPlan plan = dialog.plan();
    plan.style = m_view.mapStyle();
    plan.style.pickedSide.reset();
    plan.names = m_simulation.status().names;
    if (!dialog.showsWholeMap()) {
        plan.cells = m_view.viewport().visibleCells().intersected(m_view.gridCells());
    }

    const auto write = [plan, first = dialog.firstStep(), last = dialog.lastStep()](const host::Timeline& timeline,
                                                                                    const Target& target) {
        host::History history(timeline, target.registry);
        filmHistory(target.open(), history, first, last, plan, target.catalog, target.observer);
    };
    const QString suffix = filmSuffixes().at(static_cast<int>(plan.format));
    exportFile(
        tr("Export a Film"), {tr("Films (*.%1)").arg(suffix), suffix},
        [this] { return m_simulation.send(CopyTimeline{}); }, write);
}

}  // namespace gridworld::app
