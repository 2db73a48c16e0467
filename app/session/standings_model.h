#pragma once

#include "session/catalog.h"
#include "session/overview.h"

#include <QAbstractTableModel>
#include <QPixmap>

#include <memory>
#include <vector>

namespace gridworld::app {

/// The model behind the Standings panel. Its columns are the side, the side's share of the actors (or the step at which
/// it fell), and a count for each type. When rows change places, the selection moves with its side.
class StandingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Side, Share, FirstType };

    using QAbstractTableModel::QAbstractTableModel;

    void show(std::shared_ptr<const Overview> overview, CatalogPointer catalog);

    Color sideAt(int row) const { return m_rows[row].side; }
    /// Returns -1 if the side has no row.
    int rowOf(Color side) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QString text(const Standing& row, int column) const;
    std::vector<Standing> sorted(std::vector<Standing> rows) const;
    void replaceRows(std::vector<Standing> rows);

    std::shared_ptr<const Overview> m_overview = std::make_shared<const Overview>();
    CatalogPointer m_catalog;
    std::vector<Standing> m_rows;
    std::vector<QPixmap> m_typeIcons;
    int m_sortColumn = Share;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

}  // namespace gridworld::app
