#pragma once

#include <gridworld/export.h>

#include <QString>

#include <cstdint>
#include <optional>

// Functions that parse and format numbers. None of them depends on the locale. The parsers return nothing for invalid
// text.
namespace gridworld::host {

/// A finite number with a decimal point, such as "-2.5" or "1e-3".
GRIDWORLD_EXPORT std::optional<double> parseReal(QStringView text);

/// A number with a decimal point, or "inf", "-inf" or "nan".
std::optional<double> parseDouble(QStringView text);

/// A whole number, which may be written "3" or "3.0".
GRIDWORLD_EXPORT std::optional<std::int64_t> parseInteger(QStringView text);

/// Digits alone, up to 2^64 - 1.
GRIDWORLD_EXPORT std::optional<std::uint64_t> parseUnsigned(QStringView text);

/// A number written "0.1", "10%", "1/10" or "1 in 10".
GRIDWORLD_EXPORT std::optional<double> parseFraction(QStringView text);

/// If @p text is a number with a decimal comma, returns advice to append to an error message, such as "; write 0.5,
/// with a decimal point". Otherwise the result is empty.
GRIDWORLD_EXPORT QString decimalCommaHint(QStringView text);

/// The shortest text that parseReal() reads as exactly @p number.
GRIDWORLD_EXPORT QString formatReal(double number);

/// The least number from @p least up that is 1, 2 or 5 times a power of ten. @p least must be above zero.
GRIDWORLD_EXPORT double nextRoundNumber(double least);

/// Formats @p count with thousands separators, as in "1,234,567", for messages.
GRIDWORLD_EXPORT QString formatCount(std::int64_t count);

}  // namespace gridworld::host
