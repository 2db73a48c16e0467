#pragma once

#include "session/overview.h"

#include <QAbstractTableModel>
#include <QIcon>

#include <functional>
#include <memory>
#include <vector>

namespace gridworld::app {

/// The model behind the Standings panel. When rows change places, the selection moves with its side.
class StandingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Side, Strength, Trend, Births, Kills, Losses, OldAge, ColumnCount };

    /// Gives the picture of the type with this name in a colour or, with no name, of the type that always has that
    /// colour. It is null if there is no such type.
    using IconOfType = std::function<QIcon(const QString& type, Color color)>;

    explicit StandingsModel(IconOfType iconOfType = {}) : m_iconOfType(std::move(iconOfType)) {}

    void show(std::shared_ptr<const Overview> overview);

    const Overview& overview() const { return *m_overview; }
    const Standing& standingAt(int row) const { return m_rows[row]; }
    /// Whether @p column means anything in this world. Births, for example, are for houses and not for empires.
    bool isUseful(Column column) const;
    /// The longest text that any row has in @p column.
    QString longestText(Column column) const;

    /// Returns -1 if @p series has no row.
    int rowOf(const host::Series& series) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QString text(const Standing& row, int column) const;
    QString tooltip(const Standing& row) const;
    QVariant decoration(const Standing& row) const;
    /// Whether the side of @p row is named after its one type, as a house is.
    bool isHouse(const Standing& row) const { return m_overview->names.ofTypes.contains(row.side()); }
    bool hasOnlyHouses() const;
    std::vector<Standing> sorted(std::vector<Standing> rows) const;
    void replaceRows(std::vector<Standing> rows);

    std::shared_ptr<const Overview> m_overview = std::make_shared<const Overview>();

    IconOfType m_iconOfType;
    std::vector<Standing> m_rows;

    int m_sortColumn = Strength;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

}  // namespace gridworld::app
