#include "maps/number_table_reader.h"

#include "core/cancellation.h"
#include "text/csv_reader.h"
#include "text/names.h"
#include "text/numbers.h"

#include <gridworld/error.h>
#include <gridworld/files.h>
#include <gridworld/limits.h>

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace gridworld::app {
namespace {

QChar separatorOf(QStringView line) {
    for (const QChar separator : {u'\t', u';', u','}) {
        if (line.contains(separator)) {
            return separator;
        }
    }
    return u' ';
}

/// Whether @p cell is what R, NumPy or a spreadsheet writes in place of a number.
bool marksMissingValue(const QString& cell) {
    static const QRegularExpression mark(QStringLiteral("^(NA|-?(?i:nan|inf)|#[A-Z/0]+[!?]|#N/A)$"));
    return cell.contains(mark);
}

bool countsFromZero(const QStringList& cells) {
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (cells[index] != QString::number(index)) {
            return false;
        }
    }
    return true;
}

class NumberTableReader {
public:
    NumberTableReader(QIODevice& device, const QString& path, const AnyCellLayer& layer)
        : m_lines(device, [](double /*done*/) { host::throwIfCancelled(); }), m_table{path, layer} {}

    LayerTable read() {
        try {
            for (QStringList cells = nextRow(); !cells.isEmpty(); cells = nextRow()) {
                if (m_table.values.empty() && isHeader(cells)) {
                    m_header = cells;
                    m_table.lineOfHeader = m_lines.number();
                } else {
                    addRow(cells);
                }
            }
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            QString place = QStringLiteral("%1, line %2").arg(m_table.path, QString::number(m_lines.number()));
            if (m_column > 0) {
                place += QStringLiteral(", column %1").arg(m_column);
            }
            throw Error(place + QLatin1String(": ") + error.getMessage());
        }
        if (m_table.values.empty()) {
            throw Error(m_table.path + QStringLiteral(" has no row of numbers"));
        }
        return std::move(m_table);
    }

private:
    /// The cells of the next row that has any, without the empty ones at its end. There are none after the last row.
    QStringList nextRow() {
        m_column = 0;
        QStringList cells;
        while (cells.isEmpty() && m_lines.next()) {
            const QStringView line = m_lines.text().trimmed();
            // A spreadsheet's errors, such as #N/A, are cells. NumPy puts a space after the mark of a comment.
            if (line.isEmpty() || line == u"#" || line.startsWith(u"# ") || line.startsWith(u"sep=")) {
                continue;
            }
            if (!m_row || m_table.values.empty()) {
                m_separator = separatorOf(line);
                m_row.emplace(m_lines, m_separator);
            }
            m_row->readRow();
            for (qsizetype index = 0; index < m_row->size(); ++index) {
                cells << m_row->cell(index).toString();
            }
            if (m_separator == u' ') {
                cells.removeAll(QString());
            }
            while (!cells.isEmpty() && cells.back().isEmpty()) {
                cells.pop_back();
            }
        }
        return cells;
    }

    bool isHeader(const QStringList& cells) const {
        const auto isValue = [this](const QString& cell) {
            return host::parseFraction(withDecimalPoint(cell)) || findChoice(cell) || marksMissingValue(cell);
        };
        if (std::ranges::none_of(cells, isValue)) {
            return true;
        }
        // pandas numbers its columns from 0, after a corner that is empty or has the name of the index. With no corner,
        // those numbers could also be a row of values, unless the layer can't hold them.
        if (!isValue(cells.front())) {
            return countsFromZero(cells.mid(1));
        }
        const bool isBeyondLayer = static_cast<double>(cells.size() - 1) > m_table.layer.getRange().maximum;
        return isBeyondLayer && countsFromZero(cells);
    }

    /// Whether the first row of values, which has just been read as @p cells, begins with its name.
    bool hasRowName(const QStringList& cells) const {
        if (!m_header) {
            // R puts the names in quotes, and numbers not.
            static const QRegularExpression quotedName(QStringLiteral("^\"1\"[ ,;\\t][^\"]+$"));
            return m_lines.text().contains(quotedName);
        }
        const bool hasCorner =
            m_header->front().isEmpty() || (m_header->size() > 1 && countsFromZero(m_header->mid(1)));
        return hasCorner || m_header->size() + 1 == cells.size();
    }

    void addRow(const QStringList& cells) {
        if (m_table.values.empty()) {
            m_firstValue = hasRowName(cells) ? 1 : 0;
            m_table.cols = static_cast<int>(std::max<qsizetype>(cells.size() - m_firstValue, 1));
        }
        if (std::ssize(m_table.values) + m_table.cols > limits::MAX_CELLS) {
            throw Error(QStringLiteral("this is past the limit of %1 cells").arg(host::formatCount(limits::MAX_CELLS)));
        }
        const qsizetype end = m_firstValue + m_table.cols;
        for (qsizetype index = m_firstValue; index < end; ++index) {
            m_column = index + 1;
            if (cells.value(index).isEmpty() && index == 0 && m_table.values.empty()) {
                throw Error(
                    QStringLiteral("a value is missing; if its rows and columns are labelled with numbers, write the "
                                   "table without those"));
            }
            if (cells.value(index).isEmpty()) {
                throw Error(QStringLiteral("a value is missing"));
            }
            m_table.values.push_back(parseValue(cells[index]));
        }
        if (cells.size() > end) {
            m_column = end + 1;
            throw Error(QStringLiteral("this row is longer than the first, which is on line %1")
                            .arg(m_table.lineOfRow.front()));
        }
        m_table.lineOfRow.push_back(m_lines.number());
    }

    double parseValue(const QString& cell) const {
        const AnyCellLayer& layer = m_table.layer;
        if (layer.getKind() != ParameterKind::Choice) {
            refuseAmbiguousThousands(cell);
            return layer.parse(withDecimalPoint(cell));
        }
        if (const std::optional<std::int64_t> number = host::parseInteger(withDecimalPoint(cell))) {
            if (*number < 0 || *number >= layer.getChoices().size()) {
                throw Error(QStringLiteral("%1 must be from 0 to %2, or one of its words, not %3")
                                .arg(layer.getName(), QString::number(layer.getChoices().size() - 1), cell));
            }
            return static_cast<double>(*number);
        }
        if (const std::optional<qsizetype> choice = findChoice(cell)) {
            return static_cast<double>(*choice);
        }
        return layer.parse(cell);
    }

    /// The position of the layer's word @p cell. FALSE and TRUE also stand for the words of a layer that has two.
    std::optional<qsizetype> findChoice(const QString& cell) const {
        QStringList words = m_table.layer.getChoices();
        const qsizetype count = words.size();
        if (count == 2) {
            words << QStringLiteral("false") << QStringLiteral("true");
        }
        const auto found = std::ranges::find_if(words, [&](const QString& word) { return host::sameName(word, cell); });
        if (found == words.end()) {
            return std::nullopt;
        }
        return (found - words.begin()) % count;
    }

    QString withDecimalPoint(const QString& cell) const {
        if (m_separator == u',' || host::decimalCommaHint(cell).isEmpty()) {
            return cell;
        }
        return QString(cell).replace(u',', u'.');
    }

    /// Spreadsheets that separate cells with semicolons mark thousands with a point, and the others with a comma.
    void refuseAmbiguousThousands(const QString& cell) const {
        static const QRegularExpression grouped(QStringLiteral("^-?[1-9]\\d{0,2}[.,]\\d{3}$"));
        const QChar mark = m_separator == u';' ? u'.' : u',';
        if (!cell.contains(mark) || !grouped.match(cell).hasMatch()) {
            return;
        }
        const double whole = QString(cell).remove(mark).toDouble();
        const auto [lowest, highest] = m_table.layer.getRange();
        if (whole >= lowest && whole <= highest) {
            throw Error(QStringLiteral("%1 may mean %2 or %3; save the table with decimal points, commas between its "
                                       "cells, and no marks for thousands")
                            .arg(host::quoted(cell), host::formatReal(whole), host::formatReal(whole / 1000)));
        }
    }

    host::LineReader m_lines;
    QChar m_separator;  ///< The first row of values settles it.
    std::optional<host::CsvReader> m_row;
    LayerTable m_table;
    std::optional<QStringList> m_header;  ///< The last row above the values.
    qsizetype m_firstValue = 0;           ///< It is 1 if each row begins with its name.
    qsizetype m_column = 0;               ///< The column that is being read, counted from 1. It is 0 between rows.
};

}  // namespace

LayerTable readNumberTable(QIODevice& device, const QString& path, const AnyCellLayer& layer) {
    return NumberTableReader(device, path, layer).read();
}

}  // namespace gridworld::app
