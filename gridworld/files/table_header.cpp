// Finds the header of an actor table. Spreadsheets often put title lines above it, and use various separators.

#include "files/table_header.h"

#include "core/reporting.h"
#include "files/table_columns.h"
#include "text/names.h"
#include "text/numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace gridworld::host {
namespace {

constexpr std::size_t MAX_TITLE_LINES = 50;

/// A line that may be the header.
struct Candidate {
    std::int64_t line = 1;
    QString text;
    QChar separator;
    QStringList missing;  ///< The required columns that it lacks.
};

/// Splits a line into cells, ignoring quotes. A title is free text whose quotes need not pair up, so this must never
/// fail.
QStringList roughCells(const Candidate& candidate, QChar separator) {
    return QString(candidate.text).remove(u'"').split(separator);
}

qsizetype positionOf(BasicColumn column, const QStringList& cells) {
    const auto isColumn = [&](const QString& cell) { return findBasicColumn(cell) == column; };
    return std::ranges::find_if(cells, isColumn) - cells.begin();
}

/// The current line, split by the one of @p separators that makes it most like a header.
Candidate readCandidate(const LineReader& lines, const QString& separators) {
    Candidate best{lines.number(), lines.text().toString(), {}, {}};
    for (const QChar separator : separators) {
        const QStringList cells = roughCells(best, separator);
        QStringList missing;
        for (const BasicColumn column : REQUIRED_COLUMNS) {
            if (positionOf(column, cells) == cells.size()) {
                missing.append(nameOf(column).toString());
            }
        }
        if (separator == separators.front() || missing.size() < best.missing.size()) {
            best.separator = separator;
            best.missing = missing;
        }
    }
    return best;
}

/// Throws if a line above the header looks like an actor. Sorting a spreadsheet can move its header down, and the
/// actors above it must not be skipped as titles.
void refuseActorsAbove(const Candidate& header, const std::vector<Candidate>& titles, const QString& fileName) {
    const QStringList names = roughCells(header, header.separator);
    for (const Candidate& title : titles) {
        const QStringList cells = roughCells(title, header.separator);
        const auto cell = [&](BasicColumn column) { return cells.value(positionOf(column, names)).trimmed(); };
        if (parseInteger(cell(BasicColumn::Row)) && parseInteger(cell(BasicColumn::Col)) &&
            !parseInteger(cell(BasicColumn::Type))) {
            throw Error(atLine(fileName, title.line,
                               QStringLiteral("this actor stands above the header, which is on line %1; move the "
                                              "header to the top")
                                   .arg(header.line)));
        }
    }
}

[[noreturn]] void refuseHeaderless(const std::vector<Candidate>& titles, const QString& fileName) {
    const QString advice = QStringLiteral("a table begins with a line such as row,col,type,color,direction");
    if (titles.empty()) {
        throw Error(atLine(fileName, 1, QStringLiteral("the file is empty; %1").arg(advice)));
    }
    const Candidate& best = *std::ranges::min_element(titles, {}, [](const auto& one) { return one.missing.size(); });
    QString fault = QStringLiteral("there is no header");
    if (std::cmp_not_equal(best.missing.size(), REQUIRED_COLUMNS.size())) {
        fault = QStringLiteral("the header has no column called %1").arg(listOf(best.missing, u"or"));
    }
    throw Error(atLine(fileName, best.line, QStringLiteral("%1; %2").arg(fault, advice)));
}

bool nextLine(LineReader& lines, const QString& fileName) {
    try {
        return lines.next();
    } catch (...) {
        rethrowAtLine(fileName, lines.number());
    }
}

}  // namespace

QChar findTableHeader(LineReader& lines, const QString& fileName) {
    static const QRegularExpression separatorLine(QStringLiteral("^\"?sep=([^\"])"),
                                                  QRegularExpression::CaseInsensitiveOption);
    QString separators = QStringLiteral(",;\t|");
    std::vector<Candidate> titles;
    while (titles.size() <= MAX_TITLE_LINES && nextLine(lines, fileName)) {
        if (lines.text().trimmed().isEmpty()) {
            continue;
        }
        Candidate candidate = readCandidate(lines, separators);
        if (candidate.missing.isEmpty()) {
            refuseActorsAbove(candidate, titles, fileName);
            return candidate.separator;
        }
        if (const auto match = separatorLine.match(candidate.text); match.hasMatch()) {
            separators.prepend(match.captured(1));
        }
        titles.push_back(std::move(candidate));
    }
    refuseHeaderless(titles, fileName);
}

}  // namespace gridworld::host
