#pragma once

#include "session/simulation.h"

#include <QTreeWidget>

#include <memory>
#include <vector>

namespace gridworld::app {

/// The present values of the world's measures and variables. Those that are ticked are shown in the chart. The list is
/// hidden while there are none.
class MeasureList : public QTreeWidget {
    Q_OBJECT

public:
    struct Charted {
        QString name;
        Color color;
    };

    explicit MeasureList(Simulation& simulation);

    std::vector<Charted> charted() const;

signals:
    void chartedChanged();

private:
    void onReport();
    void rebuild(const Overview& overview, bool isNewWorld);

    Simulation& m_simulation;
    std::shared_ptr<const Overview> m_shown;
    QStringList m_names;
    std::vector<Color> m_colors;  ///< One for each name.
    std::uint64_t m_world = 0;
};

}  // namespace gridworld::app
