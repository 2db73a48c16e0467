#include "reflection/value_text.h"

#include "engine/world_access.h"
#include "text/names.h"
#include "text/numbers.h"
#include "text/quoting.h"

#include <QMetaEnum>
#include <QSequentialIterable>

#include <array>
#include <cmath>
#include <limits>
#include <string>

namespace gridworld::detail {
namespace {

[[noreturn]] void refuse(QStringView text, const QString& expected) {
    throw Error(QStringLiteral("%1 is not %2").arg(quoted(text), expected));
}

bool isUnsigned(QMetaType type) {
    const int id = type.id();
    return id == QMetaType::UChar || id == QMetaType::UShort || id == QMetaType::UInt || id == QMetaType::ULong ||
           id == QMetaType::ULongLong;
}

QMetaEnum metaEnumOf(QMetaType type) {
    const QMetaObject* const owner = type.metaObject();
    if (owner == nullptr || !type.flags().testFlag(QMetaType::IsEnumeration)) {
        return {};
    }
    const QByteArray name = type.name();
    return owner->enumerator(owner->indexOfEnumerator(name.mid(name.lastIndexOf(':') + 1).constData()));
}

QMetaType itemTypeOf(QMetaType list) {
    QVariant sample(list);
    return sample.view<QSequentialIterable>().valueMetaType();
}

QVariant converted(QVariant value, QMetaType type) {
    value.convert(type);
    return value;
}

QVariant parseWholeNumber(QStringView text, QMetaType type) {
    const auto unusedBits = static_cast<unsigned>(64 - (8 * type.sizeOf()));
    const std::uint64_t allBits = std::numeric_limits<std::uint64_t>::max() >> unusedBits;
    const std::uint64_t greatest = isUnsigned(type) ? allBits : allBits >> 1U;
    const std::int64_t least = isUnsigned(type) ? 0 : -static_cast<std::int64_t>(greatest) - 1;
    if (const auto number = parseInteger(text)) {
        if (*number >= least && std::cmp_less_equal(*number, greatest)) {
            return converted(static_cast<qlonglong>(*number), type);
        }
    } else if (const auto large = parseUnsigned(text); large && *large <= greatest) {
        return converted(static_cast<qulonglong>(*large), type);
    }
    refuse(text, QStringLiteral("a whole number from %1 to %2").arg(least).arg(greatest));
}

QVariant parseRealNumber(QStringView text, QMetaType type) {
    bool valid = false;
    const double number = text.trimmed().toDouble(&valid);
    const bool overflows =
        type.id() == QMetaType::Float && std::isfinite(number) && std::abs(number) > std::numeric_limits<float>::max();
    if (!valid || overflows) {
        refuse(text, QStringLiteral("a number"));
    }
    return converted(number, type);
}

bool parseFlag(QStringView text) {
    constexpr std::array<QStringView, 6> WORDS{u"false", u"true", u"no", u"yes", u"0", u"1"};
    for (std::size_t index = 0; index < WORDS.size(); ++index) {
        if (text.trimmed().compare(WORDS[index], Qt::CaseInsensitive) == 0) {
            return index % 2 == 1;
        }
    }
    refuse(text, QStringLiteral("true or false"));
}

QVariant parseLetter(QStringView text, QMetaType type) {
    const bool isChar = type.id() == QMetaType::Char;
    if (text.size() != 1 || (isChar && text.front().unicode() > 0xff)) {
        refuse(text, QStringLiteral("a single letter"));
    }
    return isChar ? QVariant::fromValue(text.front().toLatin1()) : QVariant(text.front());
}

QVariant parseEnum(QStringView text, QMetaType type) {
    const QMetaEnum names = metaEnumOf(type);
    const QStringList choices = choicesOf(type);
    qsizetype index = choices.indexOf(text);
    for (qsizetype loose = 0; index < 0 && loose < choices.size(); ++loose) {
        index = sameName(choices[loose], text) ? loose : -1;
    }
    if (index >= 0) {
        return converted(names.value(static_cast<int>(index)), type);
    }
    if (const auto number = parseInteger(text)) {
        return converted(static_cast<qlonglong>(*number), type);
    }
    refuse(text, choices.isEmpty() ? QStringLiteral("a whole number") : listOf(choices, u"or"));
}

Location parseLocation(QStringView text) {
    QStringView inner = text.trimmed();
    if (inner.startsWith(u'(') && inner.endsWith(u')')) {
        inner = inner.sliced(1).chopped(1);
    }
    const auto row = parseInteger(takeItem(inner, u','));
    const auto col = parseInteger(inner);
    if (!row || !col || !std::in_range<int>(*row) || !std::in_range<int>(*col)) {
        refuse(text, QStringLiteral("a location, such as (3, 4)"));
    }
    return {static_cast<int>(*row), static_cast<int>(*col)};
}

QVariant parseList(QStringView text, QMetaType type) {
    QStringView rest = text.trimmed();
    if (rest.startsWith(u'[') && rest.endsWith(u']')) {
        rest = rest.sliced(1).chopped(1).trimmed();
    }
    QVariant list(type);
    auto items = list.view<QSequentialIterable>();
    const QMetaType itemType = items.valueMetaType();
    while (!rest.isEmpty()) {
        QStringView item = takeItem(rest, u',').trimmed();
        if (isTextual(kindOf(itemType)) && item.startsWith(u'"')) {
            items.addValue(parseValue(takeQuotedText(item), itemType));
            if (!item.isEmpty()) {
                refuse(text, QStringLiteral("a list, such as [\"a\", \"b\"]"));
            }
        } else {
            items.addValue(parseValue(item, itemType));
        }
    }
    return list;
}

QString formatList(const QVariant& list) {
    QStringList items;
    for (const QVariant& item : list.value<QSequentialIterable>()) {
        items.append(isTextual(kindOf(item.metaType())) ? quoteText(formatValue(item)) : formatValue(item));
    }
    return u'[' + items.join(u", ") + u']';
}

QString formatEnum(const QVariant& value) {
    const QMetaEnum names = metaEnumOf(value.metaType());
    const qlonglong number = value.toLongLong();
    const char* const name =
        names.isValid() && std::in_range<int>(number) ? names.valueToKey(static_cast<int>(number)) : nullptr;
    return name != nullptr ? QString::fromUtf8(name) : QString::number(number);
}

QString formatHandle(ActorHandle handle) {
    return handle == ActorHandle() ? QStringLiteral("none") : u'@' + QString::number(handle.getNumber());
}

}  // namespace

ValueKind kindOf(QMetaType type) {
    switch (type.id()) {
    case QMetaType::Bool:
        return ValueKind::Flag;
    case QMetaType::SChar:
    case QMetaType::Short:
    case QMetaType::Int:
    case QMetaType::Long:
    case QMetaType::LongLong:
        return ValueKind::Integer;
    case QMetaType::Float:
    case QMetaType::Double:
        return ValueKind::Real;
    case QMetaType::Char:
    case QMetaType::QChar:
        return ValueKind::Letter;
    default:
        break;
    }
    if (isUnsigned(type)) {
        return ValueKind::Integer;
    }
    if (type.id() == QMetaType::QString || type == QMetaType::fromType<std::string>()) {
        return ValueKind::Text;
    }
    if (type == QMetaType::fromType<Color>()) {
        return ValueKind::Color;
    }
    if (type == QMetaType::fromType<Location>()) {
        return ValueKind::Location;
    }
    if (type == QMetaType::fromType<ActorHandle>()) {
        return ValueKind::Handle;
    }
    if (type.flags().testFlag(QMetaType::IsEnumeration)) {
        return ValueKind::Enum;
    }
    const bool isList =
        type.id() != QMetaType::QByteArray && QMetaType::canView(type, QMetaType::fromType<QSequentialIterable>());
    return isList && kindOf(itemTypeOf(type)) != ValueKind::Unsupported ? ValueKind::List : ValueKind::Unsupported;
}

bool holdsHandles(QMetaType type) {
    const ValueKind kind = kindOf(type);
    return kind == ValueKind::Handle || (kind == ValueKind::List && holdsHandles(itemTypeOf(type)));
}

QStringList choicesOf(QMetaType type) {
    if (type.id() == QMetaType::Bool) {
        return {QStringLiteral("false"), QStringLiteral("true")};
    }
    QStringList choices;
    const QMetaEnum names = metaEnumOf(type);
    for (int index = 0; index < names.keyCount(); ++index) {
        choices.append(QString::fromUtf8(names.key(index)));
    }
    return choices;
}

QString formatValue(const QVariant& value) {
    const QMetaType type = value.metaType();
    switch (kindOf(type)) {
    case ValueKind::Flag:
        return value.toString();
    case ValueKind::Integer:
        return isUnsigned(type) ? QString::number(value.toULongLong()) : QString::number(value.toLongLong());
    case ValueKind::Real:
        return formatReal(value.toDouble());
    case ValueKind::Text:
        return type.id() == QMetaType::QString ? value.toString() : QString::fromStdString(value.value<std::string>());
    case ValueKind::Letter:
        return type.id() == QMetaType::Char ? QChar::fromLatin1(value.value<char>()) : value.toChar();
    case ValueKind::Enum:
        return formatEnum(value);
    case ValueKind::Color:
        return value.value<Color>().toString();
    case ValueKind::Location:
        return value.value<Location>().toString();
    case ValueKind::Handle:
        return formatHandle(value.value<ActorHandle>());
    case ValueKind::List:
        return formatList(value);
    case ValueKind::Unsupported:
        break;
    }
    return QStringLiteral("(a %1)").arg(QLatin1String(type.name()));
}

QVariant parseValue(QStringView text, QMetaType type) {
    switch (kindOf(type)) {
    case ValueKind::Flag:
        return parseFlag(text);
    case ValueKind::Integer:
        return parseWholeNumber(text, type);
    case ValueKind::Real:
        return parseRealNumber(text, type);
    case ValueKind::Text:
        return type.id() == QMetaType::QString ? QVariant(text.toString())
                                               : QVariant::fromValue(text.toString().toStdString());
    case ValueKind::Letter:
        return parseLetter(text, type);
    case ValueKind::Enum:
        return parseEnum(text, type);
    case ValueKind::Color:
        return QVariant::fromValue(parseColor(text));
    case ValueKind::Location:
        return QVariant::fromValue(parseLocation(text));
    case ValueKind::Handle:
        return QVariant::fromValue(parseHandle(text));
    case ValueKind::List:
        return parseList(text, type);
    case ValueKind::Unsupported:
        break;
    }
    throw Error(QStringLiteral("values of type %1 can't be given as text").arg(QLatin1String(type.name())));
}

Color parseColor(QStringView text) {
    if (const auto color = Color::parse(text)) {
        return *color;
    }
    refuse(text, QStringLiteral("a colour, such as red, #f00 or #ff0000"));
}

ActorHandle parseHandle(QStringView text) {
    text = text.trimmed();
    if (sameName(text, u"none")) {
        return {};
    }
    if (const auto number = parseUnsigned(text.mid(1)); number && text.startsWith(u'@')) {
        return WorldAccess::handle(*number);
    }
    refuse(text, QStringLiteral("a handle, such as @7 or none"));
}

int parseDirection(QStringView text) {
    if (const auto degrees = parseInteger(text); degrees && std::in_range<int>(*degrees)) {
        return static_cast<int>(*degrees);
    }
    constexpr std::array<QStringView, 16> POINTS{u"north",     u"N",  u"northeast", u"NE", u"east",      u"E",
                                                 u"southeast", u"SE", u"south",     u"S",  u"southwest", u"SW",
                                                 u"west",      u"W",  u"northwest", u"NW"};
    for (std::size_t index = 0; index < POINTS.size(); ++index) {
        if (sameName(POINTS[index], text)) {
            return static_cast<int>(index / 2) * Location::HALF_RIGHT;
        }
    }
    refuse(text, QStringLiteral("a direction: whole degrees, or a compass point such as east or NE"));
}

}  // namespace gridworld::detail
