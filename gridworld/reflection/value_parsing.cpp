// Converts text to the values of properties and arguments. See reflection/value_text.h.

#include "core/world_access.h"
#include "reflection/meta_types.h"
#include "reflection/value_text.h"
#include "text/names.h"
#include "text/numbers.h"
#include "text/quoting.h"

#include <array>
#include <limits>
#include <string>
#include <utility>

namespace gridworld::host {
namespace {

[[noreturn]] void refuse(QStringView text, const QString& expected) {
    throw Error(QStringLiteral("%1 is not %2").arg(quoted(text), expected));
}

/// Converts @p number to the integer or enum @p type. The number must fit in that type.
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

QVariant parseWholeNumber(QStringView text, QMetaType type) {
    const auto unusedBits = static_cast<unsigned>(64 - (8 * type.sizeOf()));
    const std::uint64_t allBits = std::numeric_limits<std::uint64_t>::max() >> unusedBits;
    std::uint64_t greatest = allBits;
    std::int64_t least = 0;
    if (!isUnsigned(type)) {
        greatest = allBits >> 1U;
        least = -static_cast<std::int64_t>(greatest) - 1;
    }
    if (const auto number = parseInteger(text)) {
        if (*number >= least && std::cmp_less_equal(*number, greatest)) {
            return wholeNumberAs(type, static_cast<std::uint64_t>(*number));
        }
    } else if (const auto large = parseUnsigned(text); large && *large <= greatest) {
        return wholeNumberAs(type, *large);
    }
    refuse(text, QStringLiteral("a whole number from %1 to %2").arg(least).arg(greatest));
}

QVariant parseRealNumber(QStringView text, QMetaType type) {
    const auto number = parseDouble(text);
    const bool isFloat = type.id() == QMetaType::Float;
    if (!number || (isFloat && !fitsFloat(*number))) {
        refuse(text, "a number" + decimalCommaHint(text));
    }
    if (isFloat) {
        return static_cast<float>(*number);
    }
    return *number;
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
    if (isChar) {
        return QVariant::fromValue(text.front().toLatin1());
    }
    return text.front();
}

QVariant parseEnum(QStringView text, QMetaType type, const QMetaObject* scope) {
    const QMetaEnum names = metaEnumOf(type, scope);
    const QStringList choices = keysOf(names);
    qsizetype index = choices.indexOf(text);
    for (qsizetype loose = 0; index < 0 && loose < choices.size(); ++loose) {
        if (sameName(choices[loose], text)) {
            index = loose;
        }
    }
    if (index >= 0) {
        return wholeNumberAs(type, static_cast<std::uint64_t>(names.value(static_cast<int>(index))));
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

/// Parses a value that is inside a list or a std::optional, where text may be in quotes.
QVariant parseItem(QStringView text, QMetaType type, const QMetaObject* scope) {
    if (!isTextual(kindOf(type)) || !text.startsWith(u'"')) {
        return parseValue(text, type, scope);
    }
    QStringView rest = text;
    const QString inQuotes = takeQuotedText(rest);
    if (!rest.isEmpty()) {
        refuse(text, QStringLiteral("one text in double quotes; in a list, put commas between them"));
    }
    return parseValue(inQuotes, type);
}

QVariant parseOptional(QStringView text, QMetaType type, const QMetaObject* scope) {
    QVariant optional(type);
    text = text.trimmed();
    if (!text.isEmpty() && text != EMPTY_OPTIONAL) {
        const detail::OptionalAccess access = *optionalOf(type);
        access.set(optional.data(), parseItem(text, access.valueType, scope).constData());
    }
    return optional;
}

QVariant parseList(QStringView text, QMetaType type, const QMetaObject* scope) {
    QStringView rest = text.trimmed();
    if (rest.startsWith(u'[') && rest.endsWith(u']')) {
        rest = rest.sliced(1).chopped(1).trimmed();
    }
    QVariant list(type);
    const QMetaType itemType = sequenceOf(type)->valueMetaType();
    while (!rest.isEmpty()) {
        addItem(list, parseItem(takeItem(rest, u',').trimmed(), itemType, scope));
    }
    return list;
}

}  // namespace

QVariant parseValue(QStringView text, QMetaType type, const QMetaObject* scope) {
    switch (kindOf(type)) {
    case ValueKind::Flag:
        return parseFlag(text);
    case ValueKind::Integer:
        return parseWholeNumber(text, type);
    case ValueKind::Real:
        return parseRealNumber(text, type);
    case ValueKind::Text:
        if (type.id() == QMetaType::QString) {
            return text.toString();
        }
        return QVariant::fromValue(text.toString().toStdString());
    case ValueKind::Letter:
        return parseLetter(text, type);
    case ValueKind::Enum:
        return parseEnum(text, type, scope);
    case ValueKind::Color:
        return QVariant::fromValue(parseColor(text));
    case ValueKind::Location:
        return QVariant::fromValue(parseLocation(text));
    case ValueKind::Handle:
        return QVariant::fromValue(parseHandle(text));
    case ValueKind::List:
        return parseList(text, type, scope);
    case ValueKind::Optional:
        return parseOptional(text, type, scope);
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
        return detail::WorldAccess::handle(*number);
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

}  // namespace gridworld::host
