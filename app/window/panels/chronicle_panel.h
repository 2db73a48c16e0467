#pragma once

#include "session/chronicle_model.h"
#include "window/map/map_view.h"

#include <QListView>

namespace gridworld::app {

/// Lists the run's milestones, such as the fall of a side. Choosing one goes to its step and place.
class ChroniclePanel : public QListView {
    Q_OBJECT

public:
    ChroniclePanel(Simulation& simulation, MapView& view);

protected:
    void showEvent(QShowEvent* event) override;
    /// Ignores double clicks. The first click has already rewound the world and shortened the list, so the second would
    /// land on an older entry.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    void onReport();
    void visit(const QModelIndex& index);

    Simulation& m_simulation;
    MapView& m_view;
    ChronicleModel m_model;
    std::shared_ptr<const Overview> m_shown;
};

}  // namespace gridworld::app
