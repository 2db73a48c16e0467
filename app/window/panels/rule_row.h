#pragma once

#include "session/simulation.h"

#include <QWidget>

#include <vector>

class QLabel;
class QToolButton;

namespace gridworld::app {

/// The values at the notches of the slider for a numeric @p parameter, in order. They are round numbers, and they
/// include the default and both ends of the range.
std::vector<double> sliderValuesOf(const AnyParameter& parameter);

/// Shows and edits one parameter in the Rules panel.
class RuleRow : public QWidget {
    Q_OBJECT

public:
    RuleRow(Simulation& simulation, const AnyParameter& parameter);

    /// Shows the present value for @p side, or the value for all sides if that is unset. Edits then change that value.
    void refresh(std::optional<Color> side);

    /// Whether the label, the name or the description contains @p text.
    bool matches(const QString& text) const;

    /// Why the last text was refused, or else the sides that have values of their own. It may be empty.
    QString note() const;

signals:
    void refused();

private:
    QWidget* makeChoiceBox();
    QWidget* makeNumberEditor();
    void commit(const QString& text);

    Simulation& m_simulation;
    AnyParameter m_parameter;
    std::optional<Color> m_side;
    QString m_problem;          ///< Why the last text that was typed was refused.
    std::uint64_t m_world = 0;  ///< The world that m_problem is about.
    QLabel* m_label;
    QToolButton* m_reset;
    std::function<void(double number)> m_showValue;
};

}  // namespace gridworld::app
