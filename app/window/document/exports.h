#pragma once

#include "files/output_file.h"
#include "window/common/file_dialogs.h"
#include "window/document/document.h"
#include "window/map/map_view.h"

class QMenu;

namespace gridworld::app {

class Charts;

/// The Export menu, which saves tables, statistics, pictures and films. Each is made from a copy, so none affects the
/// run.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Simulation& simulation, Document& document, MapView& view)
        : m_simulation(simulation), m_document(document), m_view(view) {}

    /// Call it before addTo(). The chart gets the actions that export it, for its own menu.
    void useCharts(Charts& charts);
    void addTo(QMenu& menu);
    void exportFilm();

signals:
    void exported(const QString& path);

private:
    /// Where an export goes, and what it needs besides the world.
    struct Target {
        QString path;
        const Catalog& catalog;
        const Registry& registry;
        const FileObserver& observer;

        host::OutputFile open() const { return host::OutputFile(path); }
    };

    void exportTable(bool withProperties);
    void exportTableForExcel();
    void exportStatistics();
    void exportChartLines(const Charts& charts);
    void exportHistogram(const Charts& charts);
    /// Replays the run up to the present step, into the RunOutput that `makeOutput(target)` returns.
    template <class MakeOutput>
    void exportReplay(const QString& title, const MakeOutput& makeOutput);
    void exportPicture(const QString& title, const std::function<QImage()>& takePicture);
    void exportMap();
    /// Asks for a file name, and only then calls @p fetch, which returns a Reply. When the answer arrives,
    /// `write(answer, target)` runs on another thread.
    template <class Fetch, class Write>
    void exportFile(const QString& title, const FileKind& kind, const Fetch& fetch, const Write& write);
    /// Like exportFile(), where the answer is a copy of the world.
    void exportWorld(const QString& title, const FileKind& kind,
                     const std::function<void(const World&, const Target&)>& write);

    Simulation& m_simulation;
    Document& m_document;
    MapView& m_view;
    QList<QAction*> m_chartActions;
};

}  // namespace gridworld::app
