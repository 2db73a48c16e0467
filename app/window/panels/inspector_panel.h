#pragma once

#include "window/map/cell_menu.h"

#include <QScrollArea>

#include <functional>
#include <map>

class QFormLayout;
class QLabel;

namespace gridworld::app {

class ActorSummary;
class LifeView;

/// Shows the selected actor as it changes, and lets the user edit its properties and call its methods.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    InspectorPanel(Simulation& simulation, MapView& view, CellMenu& menu);

private:
    void onReport();
    /// @p actor is null if nothing is selected.
    void rebuild(const Inspection* actor);
    QWidget* makeControls(const Inspection& actor);
    QWidget* makeForm(const Inspection& actor, bool ofInternals);
    QLayout* makeMethodButtons(const Inspection& actor);
    void addField(QFormLayout& form, const Inspection::Field& field);
    void commit(const QString& name, const QString& text);

    Simulation& m_simulation;
    MapView& m_view;
    CellMenu& m_menu;
    std::optional<QStringList> m_layout;  ///< The type and the fields that the form was built for.
    std::map<QString, std::function<void(const QString&)>> m_showField;  ///< By the name of the field.
    ActorSummary* m_summary = nullptr;
    LifeView* m_life;  ///< It moves from form to form, so that it keeps its choice.
    QLabel* m_cellValues = nullptr;
    QWidget* m_controls = nullptr;
};

}  // namespace gridworld::app
