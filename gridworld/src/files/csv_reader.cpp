#include "files/csv_reader.h"

#include "files/file_limits.h"
#include "support/names.h"

#include <algorithm>

namespace gridworld::detail {

CsvReader::CsvReader(LineReader& lines, QChar separator)
    : m_lines(&lines), m_separator(separator), m_usualLineEnd(lines.lineEnd()) {}

void CsvReader::readRow() {
    m_cells.resize(0);
    m_ends.clear();
    for (QStringView rest = m_lines->text();; rest = rest.sliced(1)) {
        skipSpaces(rest);
        if (rest.startsWith(u'"')) {
            readQuotedCell(rest);
        } else {
            const qsizetype length = std::ranges::find(rest, m_separator) - rest.begin();
            m_cells.append(rest.first(length).trimmed());
            rest = rest.sliced(length);
        }
        m_ends.push_back(m_cells.size());
        checkLineLength(m_cells.size() + size() - 1);
        if (rest.isEmpty()) {
            return;
        }
    }
}

QStringView CsvReader::cell(qsizetype index) const {
    if (index < 0 || index >= size()) {
        return {};
    }
    const qsizetype start = index == 0 ? 0 : m_ends[index - 1];
    return QStringView(m_cells).sliced(start, m_ends[index] - start);
}

/// Reads a cell in double quotes. Afterwards @p rest begins at the separator after the cell, or is empty.
void CsvReader::readQuotedCell(QStringView& rest) {
    rest = rest.sliced(1);
    for (;;) {
        const qsizetype quote = rest.indexOf(u'"');
        if (quote < 0) {
            // The file's usual line end is read as a newline, because converting a file's line ends also converts those
            // inside cells.
            m_cells.append(rest).append(m_lines->lineEnd() == m_usualLineEnd ? u"\n" : m_lines->lineEnd());
            if (m_cells.size() > MAX_LINE_BYTES || !m_lines->next()) {
                throw Error(QStringLiteral("a cell opens a double quote, and doesn't close it"));
            }
            rest = m_lines->text();
            continue;
        }
        m_cells.append(rest.first(quote));
        rest = rest.sliced(quote + 1);
        if (!rest.startsWith(u'"')) {
            break;
        }
        m_cells.append(u'"');
        rest = rest.sliced(1);
    }
    skipSpaces(rest);
    if (!rest.isEmpty() && rest.front() != m_separator) {
        throw Error(QStringLiteral("%1 follows the closing quote of a cell; write a quote inside a cell as \"\"")
                        .arg(quoted(rest)));
    }
}

void CsvReader::skipSpaces(QStringView& rest) const {
    while (!rest.isEmpty() && rest.front().isSpace() && rest.front() != m_separator) {
        rest = rest.sliced(1);
    }
}

}  // namespace gridworld::detail
