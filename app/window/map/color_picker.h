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
    ColorPicker(Simulation& simulation, Brush& brush, int columns, int rows, QWidget* parent = nullptr);

private:
    void followSides();
    void showSwatches();
    void askForColor();

    Simulation& m_simulation;
    Brush& m_brush;
    QToolButton* m_usual;
    QToolButton* m_other;
    std::vector<QToolButton*> m_swatches;
    std::vector<Color> m_colors;
    std::shared_ptr<const Overview> m_overview;
};

}  // namespace gridworld::app
