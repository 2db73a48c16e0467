#include "text/csv_cell.h"

#include <algorithm>

namespace gridworld::host {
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

QByteArray quotedIfNeeded(QStringView text) {
    QByteArray cell = text.toUtf8();
    if (needsQuotes(text)) {
        cell.replace('"', "\"\"").prepend('"').append('"');
    }
    return cell;
}

}  // namespace

QString withFormulaGuard(QStringView text) {
    if (needsGuard(text)) {
        return QChar(FORMULA_GUARD) + text.toString();
    }
    return text.toString();
}

QByteArray csvCell(QStringView text) {
    return quotedIfNeeded(withFormulaGuard(text));
}

QByteArray csvLine(const QStringList& cells) {
    QByteArrayList quotedCells;
    for (const QString& cell : cells) {
        quotedCells << quotedIfNeeded(cell);
    }
    return quotedCells.join(',') + '\n';
}

QStringView withoutFormulaGuard(QStringView text) {
    if (text.startsWith(QChar(FORMULA_GUARD)) && needsGuard(text)) {
        return text.sliced(1);
    }
    return text;
}

}  // namespace gridworld::host
