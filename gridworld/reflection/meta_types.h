#pragma once

#include <gridworld/detail/optional_property.h>

#include <QMetaEnum>
#include <QMetaSequence>
#include <QMetaType>
#include <QStringList>
#include <QVariant>

#include <optional>

// Facts about number, enum and list types that both parsing and formatting need.
namespace gridworld::host {

/// Whether @p type is an unsigned integer.
bool isUnsigned(QMetaType type);

/// Whether @p number stays finite as a float, if it is finite now.
bool fitsFloat(double number);

/// The names of an enum's values. The result is invalid unless the enum has Q_ENUM.
///
/// Qt looks up a list's item type by name, so after a plug-in is reloaded it still gives the enum of the first build.
/// To avoid that, the names are taken from @p scope if the enum belongs to that class or one of its bases.
QMetaEnum metaEnumOf(QMetaType type, const QMetaObject* scope = nullptr);

/// Every name, in order.
QStringList keysOf(const QMetaEnum& names);

/// The integer type with the size and sign of an enum. Qt's own conversions of enums ignore both.
QMetaType underlyingTypeOf(QMetaType type);

/// Qt's interface to the items of a list @p type, or nothing if it is not a supported list. LocationList is supported,
/// and so is a QList or std::vector of Qt's types, GridWorld's types or an enum with Q_ENUM.
std::optional<QMetaSequence> sequenceOf(QMetaType type);

/// Copies of the items of @p list, whose type sequenceOf() must know.
QVariantList itemsOf(const QVariant& list);

/// Adds @p item to @p list, whose type sequenceOf() must know.
void addItem(QVariant& list, const QVariant& item);

/// How to read and write @p type, if it is a std::optional.
std::optional<detail::OptionalAccess> optionalOf(QMetaType type);

/// The text for a std::optional that is empty. No number, name or quoted text can be mistaken for it.
inline constexpr QStringView EMPTY_OPTIONAL = u"nullopt";

}  // namespace gridworld::host
