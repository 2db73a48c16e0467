#pragma once

#include "session/simulation.h"
#include "window/panels/chart_choice.h"

#include <QTreeWidget>

#include <memory>
#include <vector>

namespace gridworld::app {

/// The present values of the world's measures and variables, and then a row for the counts and one for each
/// distribution. Those that are ticked are charted. The list is hidden while it would have only the counts.
class MeasureList : public QTreeWidget {
    Q_OBJECT

public:
    explicit MeasureList(Simulation& simulation);

    /// If nothing is ticked, the counts are charted.
    ChartChoice choice() const;

signals:
    void choiceChanged();

private:
    void onReport();
    void rebuild(const Overview& overview, bool isNewWorld);
    void addRow(const QString& title, const QString& tooltip, bool isTicked);
    void onTick(const QTreeWidgetItem* item);
    bool isTicked(qsizetype row) const;
    int rowOfCounts() const { return static_cast<int>(m_names.size()); }

    Simulation& m_simulation;
    std::shared_ptr<const Overview> m_shown;
    QStringList m_names;  ///< Those of the measures.
    QStringList m_distributions;
    std::vector<Color> m_colors;  ///< One for each name.
    std::uint64_t m_world = 0;
};

}  // namespace gridworld::app
