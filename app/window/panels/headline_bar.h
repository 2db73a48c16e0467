#pragma once

#include "window/document/document.h"

#include <QWidget>

class QLabel;

namespace gridworld::app {

/// The lines above the map. They say who is ahead and why, and what to watch for in the scenario. If the world has a
/// message of its own, that takes their place.
class HeadlineBar : public QWidget {
    Q_OBJECT

public:
    HeadlineBar(Simulation& simulation, const Document& document);

private:
    void onReport();

    Simulation& m_simulation;
    const Document& m_document;
    QLabel* m_headline;
    QLabel* m_advice;
    QLabel* m_message;
    bool m_isFirstLaunch;  ///< It stays true until the user has stepped or run a world.
};

}  // namespace gridworld::app
