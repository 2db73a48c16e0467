#pragma once

#include "catalog/catalog.h"
#include "experiment/plan.h"
#include "experiment/row.h"

#include <QAbstractTableModel>

#include <vector>

namespace gridworld::app {

/// The finished runs of a sweep as a table: the run, its varied values, its outcome, its steps and its seed.
class RunTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The table lists no more runs than this. The summary and the results file still get them all.
    static constexpr std::size_t MAX_LISTED = 200'000;

    RunTable(CatalogPointer catalog, Plan plan, SideNames names)
        : m_catalog(std::move(catalog)), m_plan(std::move(plan)), m_names(std::move(names)) {}

    const SideNames& names() const { return m_names; }

    void append(std::vector<Row> rows);
    std::int64_t runAt(int row) const { return m_rows[row].run; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString outcomeOf(const Row& row) const;

    CatalogPointer m_catalog;
    Plan m_plan;
    SideNames m_names;
    std::vector<Row> m_rows;
};

}  // namespace gridworld::app
