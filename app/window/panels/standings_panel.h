#pragma once

#include "session/standings_model.h"
#include "window/map/map_view.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace gridworld::app {

/// The table of sides. Selecting a side highlights it on the map, and a click on its name opens its card.
class StandingsPanel : public QWidget {
    Q_OBJECT

public:
    /// The panel takes over @p measures, and shows it under the table.
    StandingsPanel(Simulation& simulation, MapView& view, QWidget* measures);

    /// Takes away the button that opens a side's card.
    void forbidEdits();

    QSize sizeHint() const override { return {335, 300}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFooter();
    QIcon iconOfType(const QString& type, Color color) const;
    void onReport();
    void goToPickedSide();
    void openCard();
    void fitColumns();
    void showPickedSide();

    Simulation& m_simulation;
    MapView& m_view;
    StandingsModel m_model;
    QTableView* m_table;
    QLabel* m_summary;
    QWidget* m_cardButton = nullptr;
    std::shared_ptr<const Overview> m_shown;
    bool m_updating = false;
};

}  // namespace gridworld::app
