#pragma once

#include "catalog/catalog.h"
#include "experiment/plan.h"
#include "session/overview.h"

#include <QWidget>

#include <vector>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace gridworld::app {

/// The form in the Experiment dialog where the user fills in a Plan.
class PlanForm : public QWidget {
    Q_OBJECT

public:
    /// A world that the runs could start from.
    struct Start {
        QString description;
        WorldRecipe recipe;
    };

    /// The form opens with the first of @p starts selected. It proposes a parameter and a side that suit the world
    /// of @p overview.
    PlanForm(CatalogPointer catalog, std::vector<Start> starts, std::shared_ptr<const Overview> overview,
             Parameters rules);

    /// @throws Error if the input is invalid.
    Plan plan() const;
    /// The file to save the rows to. It is empty if they are not to be saved.
    QString outPath() const;

    /// Adds a row to the details, which are folded away at first.
    void addDetail(const QString& title, QLayout* row);

signals:
    void changed();

private:
    struct VariationRow {
        QComboBox* parameter;
        QComboBox* side;
        QLineEdit* values;
    };

    void addVariation();
    void proposeVariation();
    void listParameters();
    void listMeasures();
    QLayout* makeOutRow();

    CatalogPointer m_catalog;
    std::vector<Start> m_starts;
    std::shared_ptr<const Overview> m_overview;
    Parameters m_rules;  ///< The values that the world has now.
    std::vector<Color> m_sides;
    std::vector<AnyParameter> m_parameters;  ///< The parameters that can be varied.
    QComboBox* m_start;
    QComboBox* m_measure;
    QVBoxLayout* m_variationRows;
    std::vector<VariationRow> m_variations;
    QSpinBox* m_runs;
    QSpinBox* m_steps;
    QCheckBox* m_untilWon;
    QSpinBox* m_timeLimit;
    QLineEdit* m_seed;
    QLineEdit* m_out;
    QFormLayout* m_details;
};

}  // namespace gridworld::app
