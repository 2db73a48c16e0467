#include "text/csv_reader.h"

#include "text/names.h"

#include <gridworld/error.h>

#include <algorithm>

namespace gridworld::host {

CsvReader::CsvReader(LineReader& lines, QChar separator)
    : m_lines(&lines), m_separator(separator), m_usualLineEnd(lines.lineEnd()) {}

QStringList CsvReader::split(QStringView line) {
    CsvReader reader;
    reader.readRowFrom(line);
    QStringList cells;
    for (qsizetype index = 0; index < reader.size(); ++index) {
        cells << reader.cell(index).toString();
    }
    return cells;
}

void CsvReader::readRow() {
    readRowFrom(m_lines->text());
}

void CsvReader::readRowFrom(QStringView rest) {
    m_cells.resize(0);
    m_ends.clear();
    while (true) {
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
        rest = rest.sliced(1);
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
            m_cells.append(rest);
            rest = continueOnNextLine();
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

/// Adds the end of the current line to a quoted cell. @return The next line.
QStringView CsvReader::continueOnNextLine() {
    if (m_lines != nullptr && m_cells.size() <= MAX_LINE_BYTES) {
        // The file's usual line end is read as a newline, because converting a file's line ends also converts those
        // inside cells.
        if (m_lines->lineEnd() == m_usualLineEnd) {
            m_cells.append(u'\n');
        } else {
            m_cells.append(m_lines->lineEnd());
        }
        if (m_lines->next()) {
            return m_lines->text();
        }
    }
    throw Error(QStringLiteral("a cell opens a double quote, and doesn't close it"));
}

void CsvReader::skipSpaces(QStringView& rest) const {
    while (!rest.isEmpty() && rest.front().isSpace() && rest.front() != m_separator) {
        rest = rest.sliced(1);
    }
}

}  // namespace gridworld::host
