#include "course/trace_comparison.h"

#include "text/csv_reader.h"
#include "text/names.h"

#include <QBuffer>

#include <algorithm>
#include <limits>
#include <map>

namespace gridworld::app {
namespace {

/// What each occupied cell holds, in words.
using StepContents = std::map<Location, QStringList>;

/// Reads a trace one step at a time. Its columns are the step, the row, the column, the type, and then the details.
class TraceReader {
public:
    static constexpr std::int64_t END = std::numeric_limits<std::int64_t>::max();

    explicit TraceReader(const QByteArray& trace) : m_lines(m_device, [](double /*done*/) {}) {
        m_device.setData(trace);
        m_device.open(QIODevice::ReadOnly);
        if (!m_lines.next()) {
            return;
        }
        m_rows.emplace(m_lines, u',');
        m_rows->readRow();
        for (qsizetype column = 0; column < m_rows->size(); ++column) {
            m_headings << m_rows->cell(column).toString();
        }
        advance();
    }

    /// The next step that has actors, or END.
    std::int64_t nextStep() const { return m_step; }

    StepContents take(std::int64_t step) {
        StepContents contents;
        while (m_step == step) {
            contents[{m_rows->cell(1).toInt(), m_rows->cell(2).toInt()}] << describeActor();
            advance();
        }
        return contents;
    }

private:
    static constexpr qsizetype TYPE_COLUMN = 3;

    void advance() {
        m_step = END;
        if (m_lines.next()) {
            m_rows->readRow();
            m_step = m_rows->cell(0).toLongLong();
        }
    }

    QString describeActor() const {
        QStringList details;
        for (qsizetype column = TYPE_COLUMN + 1; column < m_headings.size(); ++column) {
            if (!m_rows->cell(column).isEmpty()) {
                details << m_headings[column] + u' ' + m_rows->cell(column).toString();
            }
        }
        const QString type = m_rows->cell(TYPE_COLUMN).toString();
        const QString article = QStringLiteral("AEIOU").contains(type.left(1)) ? "an" : "a";
        return QStringLiteral("%1 %2 (%3)").arg(article, type, details.join(", "));
    }

    QBuffer m_device;
    host::LineReader m_lines;
    std::optional<host::CsvReader> m_rows;
    QStringList m_headings;
    std::int64_t m_step = END;
};

QString describeCell(const QStringList& actors) {
    if (actors.isEmpty()) {
        return QStringLiteral("nothing");
    }
    return host::listOf(actors, u"and");
}

}  // namespace

QString TraceDifference::describe() const {
    return QStringLiteral("differs at step %1: %2 should hold %3, but holds %4")
        .arg(QString::number(step), cell.toString(), expected, actual);
}

std::optional<TraceDifference> compareTraces(const QByteArray& expected, const QByteArray& actual) {
    if (expected == actual) {
        return std::nullopt;
    }
    TraceReader right(expected);
    TraceReader given(actual);
    while (right.nextStep() != TraceReader::END || given.nextStep() != TraceReader::END) {
        const std::int64_t step = std::min(right.nextStep(), given.nextStep());
        StepContents wanted = right.take(step);
        StepContents found = given.take(step);
        for (const auto& [cell, actors] : found) {
            wanted.try_emplace(cell);
        }
        for (const auto& [cell, actors] : wanted) {
            if (actors != found[cell]) {
                return TraceDifference{step, cell, describeCell(actors), describeCell(found[cell])};
            }
        }
    }
    return std::nullopt;
}

}  // namespace gridworld::app
