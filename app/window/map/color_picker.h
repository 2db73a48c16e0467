#pragma once

#include "session/simulation.h"
#include "window/map/brush.h"

#include <QWidget>

#include <map>

class QGridLayout;
class QLabel;
class QToolButton;

namespace gridworld::app {

/// Swatches that set a Brush's colour in one click. The first colours of getSideColor() come first, and then those of
/// the world's other sides. A swatch keeps its place until another world is opened.
class ColorPicker : public QWidget {
    Q_OBJECT

public:
    ColorPicker(Simulation& simulation, Brush& brush, int columns);

private:
    void followSides();
    void addSwatch(Color color);
    void showSwatches();
    void askForColor();

    Simulation& m_simulation;
    Brush& m_brush;
    int m_columns;
    QGridLayout* m_grid;
    QLabel* m_chosen;
    QToolButton* m_usual;
    std::map<Color, QToolButton*> m_swatches;
    std::shared_ptr<const Overview> m_overview;
    std::uint64_t m_world = 0;
};

}  // namespace gridworld::app
