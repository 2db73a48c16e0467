#include "reflection/value_text.h"

#include "engine/world_access.h"
#include "reflection/lists.h"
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

/// @p number, which fits, as an integer or enum of the given @p type.
QVariant wholeNumberAs(QMetaType type, std::uint64_t number) {
    const auto narrowed = [&](auto bits) { return QVariant(type, &bits); };
    switch (type.sizeOf()) {
    case 1:
        return narrowed(static_cast<std::uint8_t>(number));
    case 2:
        return narrowed(static_cast<std::uint16_t>(number));
    case 4:
        return narrowed(static_cast<std::uint32_t>(number));
    default:
        return narrowed(number);
    }
}

/// The integer type with the size and sign of an enum. Qt's own conversions of enums ignore both.
QMetaType underlyingTypeOf(QMetaType type) {
    const bool hasSign = !type.flags().testFlag(QMetaType::IsUnsignedEnumeration);
    switch (type.sizeOf()) {
    case 1:
        return QMetaType(hasSign ? QMetaType::SChar : QMetaType::UChar);
    case 2:
        return QMetaType(hasSign ? QMetaType::Short : QMetaType::UShort);
    case 4:
        return QMetaType(hasSign ? QMetaType::Int : QMetaType::UInt);
    default:
        return QMetaType(hasSign ? QMetaType::LongLong : QMetaType::ULongLong);
    }
}

QVariant parseWholeNumber(QStringView text, QMetaType type) {
    const auto unusedBits = static_cast<unsigned>(64 - (8 * type.sizeOf()));
    const std::uint64_t allBits = std::numeric_limits<std::uint64_t>::max() >> unusedBits;
    const std::uint64_t greatest = isUnsigned(type) ? allBits : allBits >> 1U;
    const std::int64_t least = isUnsigned(type) ? 0 : -static_cast<std::int64_t>(greatest) - 1;
    if (const auto number = parseInteger(text)) {
        if (*number >= least && std::cmp_less_equal(*number, greatest)) {
            return wholeNumberAs(type, static_cast<std::uint64_t>(*number));
        }
    } else if (const auto large = parseUnsigned(text); large && *large <= greatest) {
        return wholeNumberAs(type, *large);
    }
    refuse(text, QStringLiteral("a whole number from %1 to %2").arg(least).arg(greatest));
}

/// Whether @p number stays finite as a float, if it is finite now.
bool fitsFloat(double number) {
    constexpr double HALFWAY_TO_INFINITY = 0x1.ffffffp127;
    return !std::isfinite(number) || std::abs(number) < HALFWAY_TO_INFINITY;
}

QVariant parseRealNumber(QStringView text, QMetaType type) {
    const auto number = parseDouble(text);
    const bool isFloat = type.id() == QMetaType::Float;
    if (!number || (isFloat && !fitsFloat(*number))) {
        refuse(text, QStringLiteral("a number"));
    }
    return isFloat ? QVariant(static_cast<float>(*number)) : QVariant(*number);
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
    const QStringList choices = choicesOf(type);
    qsizetype index = choices.indexOf(text);
    for (qsizetype loose = 0; index < 0 && loose < choices.size(); ++loose) {
        index = sameName(choices[loose], text) ? loose : -1;
    }
    if (index >= 0) {
        return wholeNumberAs(type, static_cast<std::uint64_t>(metaEnumOf(type).value(static_cast<int>(index))));
    }
    try {
        return QVariant(type, parseWholeNumber(text, underlyingTypeOf(type)).constData());
    } catch (const Error&) {
        if (choices.isEmpty()) {
            throw;
        }
        refuse(text, listOf(choices, u"or"));
    }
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
    QSequentialIterable items(*sequenceOf(type), type, list.data());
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
    for (const QVariant& item : QSequentialIterable(*sequenceOf(list.metaType()), list.metaType(), list.constData())) {
        items.append(isTextual(kindOf(item.metaType())) ? quoteText(formatValue(item)) : formatValue(item));
    }
    return u'[' + items.join(u", ") + u']';
}

QString formatEnum(const QVariant& value) {
    const QMetaEnum names = metaEnumOf(value.metaType());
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
    const auto sequence = sequenceOf(type);
    const bool isList = sequence && kindOf(sequence->valueMetaType()) != ValueKind::Unsupported;
    return isList ? ValueKind::List : ValueKind::Unsupported;
}

bool holdsHandles(QMetaType type) {
    const auto sequence = sequenceOf(type);
    return sequence ? holdsHandles(sequence->valueMetaType()) : kindOf(type) == ValueKind::Handle;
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
        return type.id() == QMetaType::Float ? formatFloat(value.toFloat()) : formatReal(value.toDouble());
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
