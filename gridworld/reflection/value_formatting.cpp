// Converts the values of properties to text. See reflection/value_text.h.

#include "reflection/meta_types.h"
#include "reflection/value_text.h"
#include "text/numbers.h"
#include "text/quoting.h"

#include <gridworld/location.h>

#include <limits>
#include <string>
#include <utility>

namespace gridworld::host {
namespace {

/// Formats a value that is inside a list or a std::optional, where text needs quotes.
QString formatItem(const QVariant& item, const QMetaObject* scope) {
    const QString text = formatValue(item, scope);
    return isTextual(kindOf(item.metaType())) ? quoteText(text) : text;
}

QString formatOptional(const QVariant& optional, const QMetaObject* scope) {
    const detail::OptionalAccess access = *optionalOf(optional.metaType());
    const void* const value = access.get(optional.constData());
    return value != nullptr ? formatItem(QVariant(access.valueType, value), scope) : EMPTY_OPTIONAL.toString();
}

QString formatList(const QVariant& list, const QMetaObject* scope) {
    QStringList items;
    for (const QVariant& item : itemsOf(list)) {
        items.append(formatItem(item, scope));
    }
    return u'[' + items.join(u", ") + u']';
}

QString formatEnum(const QVariant& value, const QMetaObject* scope) {
    const QMetaEnum names = metaEnumOf(value.metaType(), scope);
    const QVariant number(underlyingTypeOf(value.metaType()), value.constData());
    const bool mayHaveName = names.isValid() && std::in_range<int>(number.toLongLong());
    const char* const name = mayHaveName ? names.valueToKey(number.toInt()) : nullptr;
    return name != nullptr ? QString::fromUtf8(name) : formatValue(number);
}

/// The shortest text that is read as exactly @p number: 0.1, where the same value as a double needs 17 digits.
QString formatFloat(float number) {
    for (int digits = 1; digits <= std::numeric_limits<float>::max_digits10; ++digits) {
        const double rounded = QString::number(number, 'g', digits).toDouble();
        if (number != 0 && fitsFloat(rounded) && static_cast<float>(rounded) == number) {
            return formatReal(rounded);
        }
    }
    return formatReal(number);
}

QString formatHandle(ActorHandle handle) {
    return handle == ActorHandle() ? QStringLiteral("none") : u'@' + QString::number(handle.getNumber());
}

}  // namespace

QString formatValue(const QVariant& value, const QMetaObject* scope) {
    const QMetaType type = value.metaType();
    switch (kindOf(type)) {
    case ValueKind::Flag:
        return value.toString();
    case ValueKind::Integer:
        return isUnsigned(type) ? QString::number(value.toULongLong()) : QString::number(value.toLongLong());
    case ValueKind::Real:
        return type.id() == QMetaType::Float ? formatFloat(value.toFloat()) : formatReal(value.toDouble());
    case ValueKind::Text:
        return type.id() == QMetaType::QString ? value.toString() : QString::fromStdString(value.value<std::string>());
    case ValueKind::Letter:
        return type.id() == QMetaType::Char ? QChar::fromLatin1(value.value<char>()) : value.toChar();
    case ValueKind::Enum:
        return formatEnum(value, scope);
    case ValueKind::Color:
        return value.value<Color>().toString();
    case ValueKind::Location:
        return value.value<Location>().toString();
    case ValueKind::Handle:
        return formatHandle(value.value<ActorHandle>());
    case ValueKind::List:
        return formatList(value, scope);
    case ValueKind::Optional:
        return formatOptional(value, scope);
    case ValueKind::Unsupported:
        break;
    }
    return QStringLiteral("(a %1)").arg(QLatin1String(type.name()));
}

}  // namespace gridworld::host
