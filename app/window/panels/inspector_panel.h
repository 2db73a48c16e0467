#pragma once

#include "window/map/cell_menu.h"

#include <QScrollArea>

#include <functional>
#include <map>

class QFormLayout;
class QLabel;

namespace gridworld::app {

class ActorSummary;
class FoldingSection;
class LifeView;

/// Shows the selected actor as it changes, and lets the user edit its properties and call its methods.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    InspectorPanel(Simulation& simulation, MapView& view, CellMenu& menu);

    /// The height that shows everything without scrolling.
    int neededHeight() const;

signals:
    /// Emitted when no actor is selected any more.
    void emptied();

private:
    void onReport();
    /// @p actor is null if nothing is selected.
    void rebuild(const Inspection* actor);
    QWidget* makeControls(const Inspection& actor);
    QWidget* makeForm(const std::vector<Inspection::Field>& fields);
    void addSideChoice(QFormLayout& form);
    QLayout* makeMethodButtons(const Inspection& actor);
    void addField(QFormLayout& form, const Inspection::Field& field);
    void commit(const QString& name, const QString& text);

    Simulation& m_simulation;
    MapView& m_view;
    CellMenu& m_menu;
    std::optional<QStringList> m_layout;  ///< The type and the fields that the form was built for.
    std::map<QString, std::function<void(const QString&)>> m_showField;  ///< By the name of the field.
    ActorSummary* m_summary = nullptr;
    FoldingSection* m_life;  ///< It moves from form to form, so that it keeps its choice.
    std::function<void(Color)> m_showSide;
    QLabel* m_cellValues = nullptr;
    QWidget* m_controls = nullptr;
};

}  // namespace gridworld::app
