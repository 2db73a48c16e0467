#pragma once

#include "session/chronicle_model.h"
#include "window/map/map_view.h"

#include <QWidget>

class QCheckBox;
class QListView;

namespace gridworld::app {

/// Lists the run's notable events, such as the fall of a side. Choosing one goes to its step and place.
class ChroniclePanel : public QWidget {
    Q_OBJECT

public:
    ChroniclePanel(Simulation& simulation, MapView& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void onReport();
    void visit(const QModelIndex& index);

    Simulation& m_simulation;
    MapView& m_view;
    ChronicleModel m_model;
    QListView* m_list;
    QCheckBox* m_everything;
    std::shared_ptr<const Overview> m_shown;
};

}  // namespace gridworld::app
