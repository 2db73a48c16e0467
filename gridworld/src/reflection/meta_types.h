#pragma once

#include <QMetaEnum>
#include <QMetaType>
#include <QStringList>

// What parsing and formatting both need to know of numbers and enums.
namespace gridworld::detail {

/// Whether @p type is an unsigned integer.
bool isUnsigned(QMetaType type);

/// Whether @p number stays finite as a float, if it is finite now.
bool fitsFloat(double number);

/// The names of an enum. They are invalid unless it has Q_ENUM.
///
/// Qt knows the items of a list by the type's name, and so keeps those of a plug-in's first build for ever. If the
/// enum belongs to @p scope or one of its bases, the names come from there instead.
QMetaEnum metaEnumOf(QMetaType type, const QMetaObject* scope = nullptr);

/// Every name, in order.
QStringList keysOf(const QMetaEnum& names);

/// The integer type with the size and sign of an enum. Qt's own conversions of enums ignore both.
QMetaType underlyingTypeOf(QMetaType type);

}  // namespace gridworld::detail
