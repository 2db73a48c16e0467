#pragma once

#include "files/line_reader.h"

#include <vector>

namespace gridworld::detail {

/// Splits lines into the cells of CSV rows. Spaces round a cell are dropped, and those inside its quotes kept.
class CsvReader {
public:
    /// The current line of @p lines must be the header. Its line end is taken as the file's usual one.
    CsvReader(LineReader& lines, QChar separator);

    /// Reads the row that begins on the current line. It takes further lines while a quoted cell goes on.
    /// @throws Error if the quotes don't pair up.
    void readRow();

    QChar separator() const { return m_separator; }
    /// The number of cells in the row, empty ones included.
    qsizetype size() const { return std::ssize(m_ends); }
    /// The text of a cell, or empty if the row has no such cell. The view is valid until the next readRow().
    QStringView cell(qsizetype index) const;

private:
    void readQuotedCell(QStringView& rest);
    void skipSpaces(QStringView& rest) const;

    LineReader* m_lines;
    QChar m_separator;
    QStringView m_usualLineEnd;
    QString m_cells;                ///< The text of all the cells, end to end.
    std::vector<qsizetype> m_ends;  ///< Where each of them ends.
};

}  // namespace gridworld::detail
