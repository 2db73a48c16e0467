#pragma once

#include "window/map/map_card.h"
#include "window/map/map_view.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QSlider;
class QToolButton;
class QVBoxLayout;

namespace gridworld::app {

/// The card on which the user stages one side: its name, colour, strength and allies, and the registered actions. Each
/// change is an edit. It opens on MapView::sideCardWanted(), and follows the world while that runs.
class SideCard : public MapCard {
    Q_OBJECT

public:
    SideCard(Simulation& simulation, MapView& map);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void open(Color side);
    void dismiss();
    void onReport();
    void place();

    /// The parameter for the Strength slider, or null if this world has none.
    const AnyParameter* findStrength() const;
    void showStrength();
    void showAllies();
    void listActions();

    void chooseColor();
    void applyStrength();
    void applyAlly(const QListWidgetItem& item);

    Simulation& m_simulation;
    MapView& m_map;
    Color m_side;
    std::vector<Color> m_colorsOfSide;  ///< All that it has had on this card, since Undo may bring one back.
    std::uint64_t m_world = 0;
    bool m_isOnRight = false;

    QToolButton* m_color;
    QLineEdit* m_name;
    QWidget* m_strengthRow;
    QSlider* m_strength;
    QLabel* m_strengthText;
    QLabel* m_alliesHeading;
    QListWidget* m_allies;
    QVBoxLayout* m_actions;
    std::vector<Color> m_others;  ///< The side of each row of m_allies.
};

}  // namespace gridworld::app
