#pragma once

#include <gridworld/export.h>

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace gridworld::host {

/// Excel takes a CSV file for UTF-8 only if it begins with these bytes.
inline constexpr QByteArrayView UTF8_BYTE_ORDER_MARK = "\xef\xbb\xbf";

/// @p text as one cell of a CSV file, in UTF-8, and in quotes only if it needs them. Text that a spreadsheet
/// would run as a formula gets an apostrophe in front, so write numbers, which may be negative, without this.
GRIDWORLD_EXPORT QByteArray csvCell(QStringView text);

/// One line of a CSV file, with its line feed. No cell gets an apostrophe, so pass text through withFormulaGuard().
GRIDWORLD_EXPORT QByteArray csvLine(const QStringList& cells);

/// @p text with an apostrophe in front, if a spreadsheet would run it as a formula.
GRIDWORLD_EXPORT QString withFormulaGuard(QStringView text);

/// @p text without the apostrophe that withFormulaGuard() may have put in front.
GRIDWORLD_EXPORT QStringView withoutFormulaGuard(QStringView text);

}  // namespace gridworld::host
