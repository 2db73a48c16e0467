#pragma once

#include "window/common/file_dialogs.h"
#include "window/document/document.h"
#include "window/map/map_view.h"

class QMenu;

namespace gridworld::app {

/// Tables, statistics and pictures of the world. Each is made from a copy, so none changes the run.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Simulation& simulation, Document& document, MapView& view)
        : m_simulation(simulation), m_document(document), m_view(view) {}

    void addTo(QMenu& menu);

private:
    using Writer = std::function<void(const QString& path, const Registry& registry, const FileObserver& observer)>;

    void exportTable(bool withProperties);
    void exportTableForExcel();
    void exportStatistics();
    void exportView();
    void exportMap();
    void exportFilm();
    /// Asks for a file, and only then has @p prepare give the function that writes it in the background.
    void write(const QString& title, const FileKind& kind, const std::function<Writer()>& prepare);
    std::shared_future<detail::Timeline> fetchTimeline();

    Simulation& m_simulation;
    Document& m_document;
    MapView& m_view;
};

}  // namespace gridworld::app
