#include "experiment/results_part.h"

#include "experiment/plan.h"
#include "text/csv_cell.h"

#include <QFile>

namespace gridworld::app {
namespace {

constexpr int ROWS_READ_AHEAD = 64;

}  // namespace

ResultsPart::ResultsPart(QString path) : Part(std::move(path)) {
    m_problem = inspect();
}

QByteArray ResultsPart::takeRun() {
    if (m_bufferedRows.isEmpty()) {
        readAhead();
    }
    const QStringList cells = cellsOfLine(m_bufferedRows.value(0));
    if (!isExpectedRow(m_runsTaken, cells)) {
        throw Error(m_path + " changed while it was being merged");
    }
    m_bufferedRows.removeFirst();
    ++m_runsTaken;
    return host::csvLine(m_columns->withoutShardCells(cells));
}

/// Reads the whole file. @return What is wrong with it, or an empty string.
QString ResultsPart::inspect() {
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        return "can't be read (" + file.errorString() + u')';
    }
    const QByteArray header = file.readLine(ResultColumns::MAX_LINE_LENGTH);
    const bool startsWell =
        header.startsWith(ResultColumns::FIRST_COLUMNS) || ResultColumns::FIRST_COLUMNS.startsWith(header);
    if (startsWell && !header.endsWith('\n')) {
        return "is cut short before its first row";
    }
    m_columns = ResultColumns::find(cellsOfLine(header));
    if (!m_columns || !m_columns->isOfShard()) {
        return ResultColumns::isSavedAgain(header) ? ResultColumns::SAVED_AGAIN_REASON
                                                   : "is foreign: no sweep with --shard wrote it";
    }
    m_origin.header = host::csvLine(m_columns->withoutShardCells(m_columns->names()));
    m_offset = file.pos();

    std::int64_t rows = 0;
    for (; !file.atEnd(); ++rows) {
        const QByteArray line = file.readLine(ResultColumns::MAX_LINE_LENGTH);
        if (!line.endsWith('\n') && file.atEnd()) {
            return QStringLiteral("is cut short in line %1").arg(rows + 2);
        }
        const QStringList cells = cellsOfLine(line);
        if (rows == 0) {
            readOrigin(cells);
        }
        if (!isExpectedRow(rows, cells)) {
            return QStringLiteral("is damaged at line %1").arg(rows + 2);
        }
    }
    const std::int64_t due = m_shard.rowCount(m_origin.runs);
    if (rows < due) {
        return QStringLiteral("is cut short, with %1 of its %2 rows").arg(rows).arg(due);
    }
    return {};
}

/// Takes the origin and the shard from the first row, if it has valid values for them.
void ResultsPart::readOrigin(const QStringList& firstRow) {
    if (firstRow.size() != m_columns->names().size()) {
        return;
    }
    const QStringList cells = m_columns->shardCellsOf(firstRow);
    const Shard shard{cells[0].toLongLong(), cells[1].toLongLong()};
    const std::int64_t runs = cells[2].toLongLong();
    if (shard.isValid() && runs >= 1 && runs <= Plan::MAX_COMBINATIONS * Plan::MAX_RUNS) {
        m_origin = {m_origin.header, firstRow.first().toUtf8(), shard.count, runs};
        m_shard = shard;
        m_shardCells = cells;
    }
}

/// Whether @p cells have the fingerprint, the run number and the columns expected of the row at @p rowIndex.
bool ResultsPart::isExpectedRow(std::int64_t rowIndex, const QStringList& cells) const {
    const std::int64_t run = m_shard.runAtRow(rowIndex);
    if (run > m_origin.runs || cells.size() != m_columns->names().size()) {
        return false;
    }
    return cells[0].toUtf8() == m_origin.fingerprint && cells[1] == QString::number(run) &&
           m_columns->shardCellsOf(cells) == m_shardCells;
}

void ResultsPart::readAhead() {
    QFile file(m_path);
    if (file.open(QIODevice::ReadOnly) && file.seek(m_offset)) {
        while (m_bufferedRows.size() < ROWS_READ_AHEAD && !file.atEnd()) {
            m_bufferedRows << file.readLine(ResultColumns::MAX_LINE_LENGTH);
        }
        m_offset = file.pos();
    }
}

}  // namespace gridworld::app
