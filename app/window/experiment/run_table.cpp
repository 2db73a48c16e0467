#include "window/experiment/run_table.h"

#include "core/measures.h"
#include "story/sentences.h"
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
    if (parent.isValid()) {
        return 0;
    }
    return static_cast<int>(m_rows.size());
}

int RunTable::columnCount(const QModelIndex& parent) const {
    if (parent.isValid()) {
        return 0;
    }
    return static_cast<int>(m_plan.variations.size()) + 4;
}

QString RunTable::outcomeOf(const Row& row) const {
    if (row.outcome == RunOutcome::Failed) {
        return tr("failed: %1").arg(row.error);
    }
    if (!row.measures.empty()) {
        return plainMeasure(row.measures.front(), isShare(m_plan.measures.first(), m_catalog->registry()));
    }
    if (row.winner) {
        return tr("%1 won").arg(m_names.of(*row.winner));
    }
    if (!row.leaders.empty()) {
        return tr("undecided, %1 largest").arg(m_names.of(row.leaders.front().side()));
    }
    if (row.outcome != RunOutcome::Undecided) {
        return nameOf(row.outcome);
    }
    return countedNoun(row.actors, QStringLiteral("Actor"));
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
        cells.append(plainValueOf(parameterOf(key, m_catalog->registry()), number));
    }

    cells << outcomeOf(row) << QString::number(row.steps) << QString::number(m_plan.seedOf(row.run));
    return cells[index.column()];
}

QVariant RunTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    QStringList names{tr("Run")};
    for (const Variation& variation : m_plan.variations) {
        names.append(labelOf(parameterOf(variation.key, m_catalog->registry()), m_catalog->registry()));
    }
    if (m_plan.measures.isEmpty()) {
        names << tr("Outcome");
    } else {
        names << titleOfMeasure(m_plan.measures.first());
    }
    names << tr("Steps") << tr("Seed");
    return names.value(section);
}

}  // namespace gridworld::app
