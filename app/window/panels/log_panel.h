#pragma once

#include "window/panels/note_list.h"

#include <memory>

namespace gridworld::app {

/// Lists what actors have said with Actor::sayAloud().
class LogPanel : public NoteList {
    Q_OBJECT

public:
    LogPanel(Simulation& simulation, MapView& view);

signals:
    /// Emitted the first time that anything is said in this window.
    void firstSpeech();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void onReport();

    Simulation& m_simulation;
    std::shared_ptr<const Overview> m_shown;
    std::size_t m_midStepSpeeches = 0;  ///< How many speeches of a half-finished step are shown.
    bool m_hasHeardSpeech = false;
};

}  // namespace gridworld::app
