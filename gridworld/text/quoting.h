#pragma once

// Writes and reads the quoted strings that appear in saved worlds and in lists of values.

#include <gridworld/export.h>

#include <QString>

namespace gridworld::host {

/// @p text in double quotes on one line, with the escapes \" \\ \n \r \t and \uXXXX.
GRIDWORLD_EXPORT QString quoteText(QStringView text);

/// Reads what quoteText() wrote from the start of @p rest, and moves @p rest past it.
/// @throws Error if it is malformed.
GRIDWORLD_EXPORT QString takeQuotedText(QStringView& rest);

/// Splits off the start of @p rest, up to the first @p separator that is outside quotes and brackets.
/// @p rest is left after that separator.
GRIDWORLD_EXPORT QStringView takeItem(QStringView& rest, QChar separator);

}  // namespace gridworld::host
