#pragma once

#include "session/simulation.h"

#include <QWidget>

#include <functional>
#include <vector>

class QComboBox;
class QScrollArea;
class QVBoxLayout;

namespace gridworld::app {

/// Shows the registered parameters, and lets the user change them for the whole world or for one side.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Simulation& simulation);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::optional<Color> side() const;
    void listParameters();
    void addParameter(QVBoxLayout& column, const AnyParameter& parameter);
    QWidget* makeEditor(const AnyParameter& parameter, const std::function<void(const QString&)>& showProblem);
    QWidget* makeRuleSetButton();
    void listSides();
    void refresh();

    Simulation& m_simulation;
    QComboBox* m_sides;
    QScrollArea* m_scroller;
    std::vector<Color> m_listedSides;
    std::vector<std::function<void(const Parameters&)>> m_refreshers;
};

}  // namespace gridworld::app
