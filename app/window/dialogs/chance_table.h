#pragma once

#include "session/catalog.h"

#include <QScrollArea>

#include <vector>

class QLabel;
class QLineEdit;

namespace gridworld::app {

/// A chance per cell for every registered type, with the number of actors to expect from each.
class ChanceTable : public QScrollArea {
    Q_OBJECT

public:
    explicit ChanceTable(const Catalog& catalog);

    /// Those above zero.
    /// @throws Error if one is no chance, or they add up to more than 1.
    std::vector<GridGenerator::Chance> chances() const;
    void setChances(const std::vector<GridGenerator::Chance>& chances);

    /// Shows what each chance comes to in @p emptyCells cells.
    void showExpected(double emptyCells);

signals:
    /// The user has typed in the chance of @p type.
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
