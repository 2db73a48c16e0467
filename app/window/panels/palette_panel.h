#pragma once

#include "window/map/tool_set.h"

#include <QScrollArea>

#include <map>

class QVBoxLayout;
class QLabel;
class QToolButton;

namespace gridworld::app {

/// The panel where the user chooses a tool, and the type, colour and width of the brush.
class PalettePanel : public QScrollArea {
    Q_OBJECT

public:
    PalettePanel(Simulation& simulation, ToolSet& tools, Brush& brush);

    QSize sizeHint() const override { return {minimumWidth(), 300}; }

private:
    void onReport();
    void listTypes();
    QWidget* makeTypeButtons(const Catalog::Family& family);
    QWidget* makeGroundButtons();
    QWidget* makeColorChoice();
    void proposeType(const Catalog::FamilyLists& families);
    void showBrush();
    void showColor();

    Simulation& m_simulation;
    ToolSet& m_tools;
    Brush& m_brush;
    QVBoxLayout* m_familyColumn;
    QLabel* m_typeName;
    QLabel* m_colorName;
    QToolButton* m_automatic;
    QToolButton* m_found;
    QWidget* m_colorChoice;
    std::map<QString, QToolButton*> m_typeButtons;  ///< By registered name.
    std::map<QString, QToolButton*> m_groundButtons;
    QStringList m_families;  ///< The families that the world had when the types were listed.
    std::uint64_t m_world = 0;
};

}  // namespace gridworld::app
