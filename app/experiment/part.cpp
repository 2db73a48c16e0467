#include "experiment/part.h"

#include "experiment/row_format.h"

#include <QFile>

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr int ROWS_READ_AHEAD = 64;

}  // namespace

Part::Part(QString path) : m_path(std::move(path)) {
    m_problem = inspect();
}

QByteArray Part::takeRow() {
    if (m_bufferedRows.isEmpty()) {
        readAhead();
    }
    if (m_bufferedRows.isEmpty() || !isExpectedRow(m_rowsTaken++, m_bufferedRows.first())) {
        throw Error(m_path + " changed while it was being merged");
    }
    QByteArray row = m_bufferedRows.takeFirst();
    return row.remove(withoutLaterCells(row).size() - m_partCells.size(), m_partCells.size());
}

/// Reads the whole file. @return What is wrong with it, or an empty string.
QString Part::inspect() {
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly)) {
        return "can't be read (" + file.errorString() + u')';
    }
    const QByteArray header = file.readLine(RowFormat::MAX_LINE_LENGTH);
    const bool startsWell = header.startsWith(RowFormat::FIRST_COLUMNS) || RowFormat::FIRST_COLUMNS.startsWith(header);
    if (startsWell && !header.endsWith('\n')) {
        return "is cut short before its first row";
    }
    const qsizetype partColumnsAt = header.lastIndexOf(RowFormat::PART_COLUMNS);
    const QByteArray ending = header.mid(partColumnsAt + RowFormat::PART_COLUMNS.size());
    if (!startsWell || partColumnsAt < 0 || (ending != "\n" && !ending.startsWith(','))) {
        return "is foreign: no sweep with --shard wrote it";
    }
    m_origin.header = header.first(partColumnsAt) + ending;
    m_laterColumns = ending.count(',');
    m_offset = file.pos();

    std::int64_t rows = 0;
    for (; !file.atEnd(); ++rows) {
        const QByteArray line = file.readLine(RowFormat::MAX_LINE_LENGTH);
        if (!line.endsWith('\n') && file.atEnd()) {
            return QStringLiteral("is cut short in line %1").arg(rows + 2);
        }
        if ((rows == 0 && !readOrigin(line)) || !isExpectedRow(rows, line)) {
            return QStringLiteral("is damaged at line %1").arg(rows + 2);
        }
    }
    const std::int64_t due = m_shard.rowCount(m_origin.runs);
    return rows < due ? QStringLiteral("is cut short, with %1 of its %2 rows").arg(rows).arg(due) : QString();
}

/// Takes the origin and the shard from the first row. @return Whether the row had valid values for them.
bool Part::readOrigin(const QByteArray& firstRow) {
    const QByteArrayList cells = withoutLaterCells(firstRow).split(',');
    if (cells.size() <= 3) {
        return false;
    }
    const QByteArrayList last = cells.last(3);
    const Shard shard{last[0].toLongLong(), last[1].toLongLong()};
    const std::int64_t runs = last[2].toLongLong();
    if (!shard.isValid() || runs < 1 || runs > Plan::MAX_COMBINATIONS * Plan::MAX_RUNS) {
        return false;
    }
    m_origin = {m_origin.header, cells.first(), shard.count, runs};
    m_shard = shard;
    m_partCells = ',' + last.join(',');
    return true;
}

/// Whether @p line has the fingerprint, the run number and the columns expected of the row at @p rowIndex.
bool Part::isExpectedRow(std::int64_t rowIndex, const QByteArray& line) const {
    const qint64 run = m_shard.runAtRow(rowIndex);
    if (run > m_origin.runs || !line.startsWith(m_origin.fingerprint + ',' + QByteArray::number(run) + ',') ||
        !withoutLaterCells(line).endsWith(m_partCells)) {
        return false;
    }
    // A quoted cell may contain commas, so the commas are counted only in a line without quotes.
    return line.contains('"') || line.count(',') - m_partCells.count(',') == m_origin.header.count(',');
}

/// @p line as far as the end of the part's cells. It is empty if the line has too few cells.
QByteArray Part::withoutLaterCells(const QByteArray& line) const {
    return line.left(std::max<qsizetype>(lengthBeforeLastCells(line, m_laterColumns), 0));
}

void Part::readAhead() {
    QFile file(m_path);
    if (file.open(QIODevice::ReadOnly) && file.seek(m_offset)) {
        while (m_bufferedRows.size() < ROWS_READ_AHEAD && !file.atEnd()) {
            m_bufferedRows << file.readLine(RowFormat::MAX_LINE_LENGTH);
        }
        m_offset = file.pos();
    }
}

}  // namespace gridworld::app
