#pragma once

#include "window/map/map_card.h"
#include "window/map/map_view.h"

class QLabel;
class QPushButton;

namespace gridworld::app {

/// Appears at the foot of the map after a rewind and an edit. It tells how the other future went, and switches to it.
class WhatIfBar : public MapCard {
    Q_OBJECT

public:
    WhatIfBar(Simulation& simulation, MapView& map);

signals:
    /// The world has begun to run into a new future, so there is something to compare.
    void chartWanted();

private:
    void onReport();
    void place();

    Simulation& m_simulation;
    QLabel* m_heading;
    QLabel* m_other;
    QPushButton* m_switch;
    bool m_hasShownChart = false;
    std::optional<std::pair<std::uint64_t, std::int64_t>> m_dismissed;  ///< The world and the step of that fork.
};

}  // namespace gridworld::app
