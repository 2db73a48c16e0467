#pragma once

#include "catalog/catalog.h"

#include <QScrollArea>
#include <QVariantMap>

#include <vector>

class QLabel;
class QLineEdit;

namespace gridworld::app {

class FoldingSection;

/// The table in the GridGenerator dialog. For each type, it has a field for the chance per cell and a field for an
/// exact count, and it shows how many actors to expect.
class AmountTable : public QScrollArea {
    Q_OBJECT

public:
    /// The families in @p first are listed first.
    AmountTable(const Catalog& catalog, const QStringList& first);

    /// The chances and counts that are above zero, in the order of registration. Invalid fields count as zero.
    GridGenerator amounts() const;
    void setAmounts(const GridGenerator& generator);

    /// The texts of all the fields, for the program's settings.
    QVariantMap texts() const;
    void setTexts(const QVariantMap& texts);

    /// Marks the fields that are wrong, and shows how many actors to expect in @p emptyCells cells.
    /// @return What is wrong, or empty text.
    QString check(std::int64_t emptyCells);

    /// The number of actors to expect in all, as of the last check().
    double expected() const { return m_expected; }

signals:
    /// Emitted when the user edits an amount of @p type.
    void edited(const gridworld::ActorType& type, bool isAboveZero);

private:
    struct Row {
        const Catalog::Entry* entry;
        FoldingSection* section;
        QLineEdit* chance;
        QLineEdit* count;
        QLabel* expected;
    };

    QWidget* makeSection(const Catalog::Family& family);
    static QString problemIn(const Row& row);
    /// Opens the first family and those that have amounts, and folds the others.
    void openUsedSections();

    std::vector<Row> m_rows;  ///< In the order of registration, which is the order in which they are placed.
    FoldingSection* m_firstSection = nullptr;
    double m_expected = 0;
};

}  // namespace gridworld::app
