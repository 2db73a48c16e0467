#pragma once

#include "arena/replay.h"
#include "session/simulation.h"
#include "window/map/map_input.h"
#include "window/map/tools.h"

#include <QWidget>

class QLabel;

namespace gridworld::app {

class MapView;
class NoteList;

/// Plays a replay on a map, with its timeline, standings, chart, and what the entries printed. Nothing can be edited.
class ReplayPage : public QWidget {
    Q_OBJECT

public:
    ReplayPage();
    ~ReplayPage() override;

    Simulation& simulation() { return m_simulation; }
    MapView& mapView() { return *m_view; }
    const std::shared_ptr<const Replay>& replay() const { return m_replay; }

    /// Shows @p replay, and runs it from its start.
    void watch(std::shared_ptr<const Replay> replay);

private:
    QWidget* makeSidePanels();
    void onReport();

    Simulation m_simulation;
    MapView* m_view;
    MapInput m_input;
    ClickTool m_select;
    QLabel* m_title;
    QLabel* m_unit;
    NoteList* m_log;
    std::shared_ptr<const Replay> m_replay;
    std::vector<StepNote> m_printed;
};

}  // namespace gridworld::app
