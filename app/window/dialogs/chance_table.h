#pragma once

#include "session/catalog.h"

#include <QScrollArea>

#include <vector>

class QLabel;
class QLineEdit;

namespace gridworld::app {

/// The table in the GridGenerator dialog. For each registered type, it has a field for the chance per cell, and shows
/// how many actors to expect.
class ChanceTable : public QScrollArea {
    Q_OBJECT

public:
    explicit ChanceTable(const Catalog& catalog);

    /// Returns the chances that are above zero.
    /// @throws Error if a field doesn't hold a valid chance, or the chances add up to more than 1.
    std::vector<GridGenerator::Chance> chances() const;
    void setChances(const std::vector<GridGenerator::Chance>& chances);

    /// Shows how many actors of each type to expect in @p emptyCells cells.
    void showExpected(double emptyCells);

signals:
    /// Emitted when the user edits the chance of @p type.
    void edited(const gridworld::ActorType& type, bool isAboveZero);

private:
    struct Row {
        const ActorType* type;
        QLineEdit* chance;
        QLabel* expected;
    };

    std::vector<Row> m_rows;
};

}  // namespace gridworld::app
