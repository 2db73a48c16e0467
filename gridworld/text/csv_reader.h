#pragma once

#include "text/line_reader.h"

#include <gridworld/export.h>

#include <QStringList>

#include <vector>

namespace gridworld::host {

/// Splits lines into the cells of CSV rows. Spaces round a cell are dropped, and those inside its quotes kept.
class GRIDWORLD_EXPORT CsvReader {
public:
    /// The current line of @p lines must be the header. Its line end is taken as the file's usual one.
    CsvReader(LineReader& lines, QChar separator);

    /// The cells of one whole row whose separator is the comma.
    /// @throws Error if the quotes don't pair up.
    static QStringList split(QStringView line);

    /// Reads the row that begins on the current line. It takes further lines while a quoted cell goes on.
    /// @throws Error if the quotes don't pair up.
    void readRow();

    QChar separator() const { return m_separator; }
    /// The number of cells in the row, empty ones included.
    qsizetype size() const { return std::ssize(m_ends); }
    /// The text of a cell, or empty if the row has no such cell. The view is valid until the next readRow().
    QStringView cell(qsizetype index) const;

private:
    CsvReader() = default;
    void readRowFrom(QStringView rest);
    void readQuotedCell(QStringView& rest);
    QStringView continueOnNextLine();
    void skipSpaces(QStringView& rest) const;

    LineReader* m_lines = nullptr;  ///< Null if there is only one line.
    QChar m_separator = u',';
    QStringView m_usualLineEnd;
    QString m_cells;                ///< The text of all the cells, end to end.
    std::vector<qsizetype> m_ends;  ///< Where each of them ends.
};

}  // namespace gridworld::host
