#include "window/experiment/run_table.h"

#include "window/common/plain_text.h"

#include <algorithm>

namespace gridworld::app {

void RunTable::append(std::vector<Row> rows) {
    rows.resize(std::min(rows.size(), MAX_LISTED - m_rows.size()));
    if (!rows.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
        std::ranges::move(rows, std::back_inserter(m_rows));
        endInsertRows();
    }
}

int RunTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RunTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_plan.variations.size()) + 4;
}

QVariant RunTable::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows[index.row()];
    if (role == Qt::ToolTipRole) {
        return plainTooltip(row.error);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    QStringList cells{QString::number(row.run)};
    for (const auto& [key, number] : m_plan.settingsOf(m_plan.combinationOf(row.run))) {
        cells.append(m_catalog->registry().getParameter(key.name).format(number));
    }
    const QString outcome = row.error.isEmpty() ? nameOf(row.outcome) : tr("failed: %1").arg(row.error);
    cells << QString::number(m_plan.seedOf(row.run)) << QString::number(row.steps)
          << (row.winner ? tr("%1 won").arg(m_catalog->sideName(*row.winner)) : outcome);
    return cells[index.column()];
}

QVariant RunTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    QStringList names{tr("Run")};
    for (const Variation& variation : m_plan.variations) {
        names.append(variation.key.toString());
    }
    return (names << tr("Seed") << tr("Steps") << tr("Outcome")).value(section);
}

}  // namespace gridworld::app
