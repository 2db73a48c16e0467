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
    QString text = formatValue(item, scope);
    if (isTextual(kindOf(item.metaType()))) {
        return quoteText(text);
    }
    return text;
}

QString formatOptional(const QVariant& optional, const QMetaObject* scope) {
    const detail::OptionalAccess access = *optionalOf(optional.metaType());
    const void* const value = access.get(optional.constData());
    if (value == nullptr) {
        return EMPTY_OPTIONAL.toString();
    }
    return formatItem(QVariant(access.valueType, value), scope);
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
    if (names.isValid() && std::in_range<int>(number.toLongLong())) {
        if (const char* name = names.valueToKey(number.toInt())) {
            return QString::fromUtf8(name);
        }
    }
    return formatValue(number);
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
    if (handle == ActorHandle()) {
        return QStringLiteral("none");
    }
    return u'@' + QString::number(handle.getNumber());
}

}  // namespace

QString formatValue(const QVariant& value, const QMetaObject* scope) {
    const QMetaType type = value.metaType();
    switch (kindOf(type)) {
    case ValueKind::Flag:
        return value.toString();
    case ValueKind::Integer:
        if (isUnsigned(type)) {
            return QString::number(value.toULongLong());
        }
        return QString::number(value.toLongLong());
    case ValueKind::Real:
        if (type.id() == QMetaType::Float) {
            return formatFloat(value.toFloat());
        }
        return formatReal(value.toDouble());
    case ValueKind::Text:
        if (type.id() == QMetaType::QString) {
            return value.toString();
        }
        return QString::fromStdString(value.value<std::string>());
    case ValueKind::Letter:
        if (type.id() == QMetaType::Char) {
            return QChar::fromLatin1(value.value<char>());
        }
        return value.toChar();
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
