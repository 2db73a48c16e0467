#pragma once

#include "session/simulation.h"
#include "window/map/brush.h"

#include <QWidget>

#include <map>

class QGridLayout;
class QToolButton;

namespace gridworld::app {

/// A swatch for each living side, which gives a Brush that side's colour. A second click takes the colour away again.
class ColorPicker : public QWidget {
    Q_OBJECT

public:
    ColorPicker(Simulation& simulation, Brush& brush, int columns);

    bool hasSwatches() const { return !m_swatches.empty(); }

private:
    void followSides();
    void showChoice();

    Simulation& m_simulation;
    Brush& m_brush;
    int m_columns;
    QGridLayout* m_grid;
    std::map<Color, QToolButton*> m_swatches;
    std::vector<Color> m_sides;
    SideNames m_names;
};

}  // namespace gridworld::app
