#pragma once

#include "window/map/cell_menu.h"

#include <QScrollArea>

#include <functional>
#include <vector>

class QFormLayout;
class QLabel;

namespace gridworld::app {

/// Shows the selected actor's properties as they change, and lets the user edit them.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    InspectorPanel(Simulation& simulation, CellMenu& menu);

private:
    void onReport();
    void rebuild(const std::optional<Inspection>& actor);
    void addHeading(QFormLayout& form, const Inspection& actor);
    void addField(QFormLayout& form, const Inspection::Field& field);
    void commit(const QString& name, const QString& text);

    Simulation& m_simulation;
    CellMenu& m_menu;
    std::optional<QStringList> m_layout;  ///< The type and the fields that the form was built for.
    std::vector<std::function<void(const QString&)>> m_showField;
    QLabel* m_portrait = nullptr;
};

}  // namespace gridworld::app
