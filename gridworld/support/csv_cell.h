#pragma once

#include <gridworld/export.h>

#include <QByteArray>
#include <QString>

namespace gridworld::detail {

/// Excel takes a CSV file for UTF-8 only if it begins with these bytes.
inline constexpr QByteArrayView UTF8_BYTE_ORDER_MARK = "\xef\xbb\xbf";

/// @p text as one cell of a CSV file, in UTF-8, and in quotes only if it needs them. Text that a spreadsheet
/// would run as a formula gets an apostrophe in front, so write numbers, which may be negative, without this.
GRIDWORLD_EXPORT QByteArray csvCell(QStringView text);

/// The text that csvCell() made @p cell from.
GRIDWORLD_EXPORT QString textOfCsvCell(const QByteArray& cell);

/// @p text without the apostrophe that csvCell() may have put in front.
QStringView withoutFormulaGuard(QStringView text);

}  // namespace gridworld::detail
