#pragma once

#include "window/map/tool_set.h"

#include <QScrollArea>

#include <vector>

class QGridLayout;
class QLabel;
class QToolButton;

namespace gridworld::app {

/// The panel where the user chooses a tool, and the type, colour and width of the brush.
class PalettePanel : public QScrollArea {
    Q_OBJECT

public:
    PalettePanel(Simulation& simulation, ToolSet& tools, Brush& brush);

private:
    void listTypes();
    void showBrush();

    Simulation& m_simulation;
    ToolSet& m_tools;
    Brush& m_brush;
    QGridLayout* m_typeGrid;
    QLabel* m_typeName;
    std::vector<QToolButton*> m_typeButtons;  ///< In the order of the catalog.
};

}  // namespace gridworld::app
