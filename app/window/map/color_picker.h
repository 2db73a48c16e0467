#pragma once

#include "session/simulation.h"
#include "window/map/brush.h"

#include <QWidget>

#include <vector>

class QToolButton;

namespace gridworld::app {

/// Swatches that set a Brush's colour in one click: the strongest sides' colours, and then unused ones.
class ColorPicker : public QWidget {
    Q_OBJECT

public:
    /// The size of the grid of swatches. Rows beyond minRows are shown only while there are sides to fill them.
    struct Extent {
        std::size_t columns;
        std::size_t minRows;
        std::size_t maxRows;
    };

    ColorPicker(Simulation& simulation, Brush& brush, Extent extent);

private:
    void followSides();
    void showSwatches();
    void askForColor();

    Simulation& m_simulation;
    Brush& m_brush;
    Extent m_extent;
    QToolButton* m_usual;
    QToolButton* m_other;
    std::vector<QToolButton*> m_swatches;
    std::vector<Color> m_colors;
    std::shared_ptr<const Overview> m_overview;
};

}  // namespace gridworld::app
