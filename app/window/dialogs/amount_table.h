#pragma once

#include "catalog/catalog.h"

#include <QScrollArea>
#include <QVariantMap>

#include <functional>
#include <vector>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace gridworld::app {

/// The table in the GridGenerator dialog. For each type, it has a field for the chance per cell and a field for an
/// exact count, and it shows how many actors to expect.
class AmountTable : public QScrollArea {
    Q_OBJECT

public:
    /// @p present names the families of the open world.
    AmountTable(const Catalog& catalog, const QStringList& present);

    /// The chances and counts that are above zero, in the order of registration. Invalid fields count as zero.
    GridGenerator amounts() const;
    void setAmounts(const GridGenerator& generator);

    /// The texts of all the fields, for the program's settings.
    QVariantMap texts() const;
    void setTexts(const QVariantMap& texts);

    /// Marks the fields that are wrong, and shows how many actors to expect in @p emptyCells cells.
    /// @return What is wrong, or empty text.
    QString check(std::int64_t emptyCells);

    /// Replaces the estimates of check().
    void showExpected(const std::function<double(const ActorType&)>& countOf);

    /// The number of actors to expect in all.
    double expected() const { return m_expected; }

signals:
    /// Emitted when the user edits an amount of @p type.
    void edited(const gridworld::ActorType& type, bool isAboveZero);

private:
    struct Row {
        const Catalog::Entry* entry;
        QWidget* section;  ///< The rows of its family, with their heading.
        QLineEdit* chance;
        QLineEdit* count;
        QLabel* expected;
    };

    QWidget* makeSection(const Catalog::Family& family);
    static QString problemIn(const Row& row);
    /// Shows the families that have amounts or are offered in this world, and puts the others under More.
    void arrangeSections();

    std::vector<Row> m_rows;  ///< In the order of registration, which is the order in which they are placed.
    std::vector<QWidget*> m_sections;
    std::size_t m_offeredSections = 0;  ///< This many of the first sections are always shown.
    QVBoxLayout* m_shown;
    QVBoxLayout* m_more;
    double m_expected = 0;
};

}  // namespace gridworld::app
