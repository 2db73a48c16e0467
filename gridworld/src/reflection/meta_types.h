#pragma once

#include <QMetaEnum>
#include <QMetaType>

// What parsing and formatting both need to know of numbers and enums.
namespace gridworld::detail {

/// Whether @p type is an unsigned integer.
bool isUnsigned(QMetaType type);

/// Whether @p number stays finite as a float, if it is finite now.
bool fitsFloat(double number);

/// The names of an enum. They are invalid unless it has Q_ENUM.
QMetaEnum metaEnumOf(QMetaType type);

/// The integer type with the size and sign of an enum. Qt's own conversions of enums ignore both.
QMetaType underlyingTypeOf(QMetaType type);

}  // namespace gridworld::detail
