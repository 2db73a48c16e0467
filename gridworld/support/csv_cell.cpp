#include "support/csv_cell.h"

#include <algorithm>

namespace gridworld::detail {
namespace {

constexpr char FORMULA_GUARD = '\'';

/// Whether a spreadsheet could take @p text for a formula. Leading spaces are skipped, because some spreadsheets trim
/// them. Leading apostrophes are skipped too, so that text which already begins with one gets another and is read back
/// unchanged.
bool needsGuard(QStringView text) {
    const auto* const first =
        std::ranges::find_if(text, [](QChar letter) { return letter != QChar(FORMULA_GUARD) && !letter.isSpace(); });
    return first != text.end() && QStringView(u"=+-@").contains(*first);
}

bool needsQuotes(QStringView text) {
    // Spreadsheets may split a line at semicolons and tabs as well as commas.
    const auto isSpecial = [](QChar letter) {
        return letter == u',' || letter == u';' || letter == u'\t' || letter == u'"' || letter == u'\n' ||
               letter == u'\r';
    };
    return text.trimmed().size() != text.size() || std::ranges::any_of(text, isSpecial);
}

}  // namespace

QByteArray csvCell(QStringView text) {
    QByteArray cell = text.toUtf8();
    if (needsGuard(text)) {
        cell.prepend(FORMULA_GUARD);
    }
    if (needsQuotes(text)) {
        cell.replace('"', "\"\"").prepend('"').append('"');
    }
    return cell;
}

QString textOfCsvCell(const QByteArray& cell) {
    const QString text =
        QString::fromUtf8(cell.startsWith('"') ? cell.mid(1, cell.size() - 2).replace("\"\"", "\"") : cell);
    return withoutFormulaGuard(text).toString();
}

QStringView withoutFormulaGuard(QStringView text) {
    return text.startsWith(QChar(FORMULA_GUARD)) && needsGuard(text) ? text.sliced(1) : text;
}

}  // namespace gridworld::detail
