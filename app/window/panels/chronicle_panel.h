#pragma once

#include "session/chronicle_model.h"
#include "window/map/map_view.h"

#include <QListView>

namespace gridworld::app {

/// The list of what mattered. Choosing an entry goes to its step and place.
class ChroniclePanel : public QListView {
    Q_OBJECT

public:
    ChroniclePanel(Simulation& simulation, MapView& view);

protected:
    void showEvent(QShowEvent* event) override;
    /// Does nothing: the first click has rewound the list, so the second would land on an older entry.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    void takeReport();
    void visit(const QModelIndex& index);

    Simulation& m_simulation;
    MapView& m_view;
    ChronicleModel m_model;
    std::shared_ptr<const Overview> m_shown;
};

}  // namespace gridworld::app
