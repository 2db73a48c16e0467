#include <gridworld/color.h>

#include "text/names.h"

#include <array>
#include <ostream>

namespace gridworld {
namespace {

/// The factor by which Color::darker() multiplies each channel.
constexpr double DARKER_FACTOR = 0.7;

struct NamedColor {
    QStringView name;
    Color color;
};

constexpr NamedColor named(QStringView name, std::uint32_t rgb) {
    return {name, Color::fromRgb(rgb)};
}

// Where Java and the web disagree (green, orange, pink and the greys), Java's value holds, as it does for
// the constants.
constexpr std::array NAMED_COLORS{
    named(u"black", 0x000000),       named(u"blue", 0x0000ff),         named(u"cyan", 0x00ffff),
    named(u"dark gray", 0x404040),   named(u"gray", 0x808080),         named(u"green", 0x00ff00),
    named(u"light gray", 0xc0c0c0),  named(u"magenta", 0xff00ff),      named(u"orange", 0xffc800),
    named(u"pink", 0xffafaf),        named(u"red", 0xff0000),          named(u"white", 0xffffff),
    named(u"yellow", 0xffff00),      named(u"amber", 0xffa500),        named(u"aqua", 0x00ffff),
    named(u"aquamarine", 0x7fffd4),  named(u"beige", 0xf5f5dc),        named(u"brown", 0xa52a2a),
    named(u"chartreuse", 0x7fff00),  named(u"chocolate", 0xd2691e),    named(u"coral", 0xff7f50),
    named(u"crimson", 0xdc143c),     named(u"dark blue", 0x00008b),    named(u"dark green", 0x006400),
    named(u"dark orange", 0xff8c00), named(u"dark red", 0x8b0000),     named(u"deep pink", 0xff1493),
    named(u"dodger blue", 0x1e90ff), named(u"forest green", 0x228b22), named(u"fuchsia", 0xff00ff),
    named(u"gold", 0xffd700),        named(u"goldenrod", 0xdaa520),    named(u"hot pink", 0xff69b4),
    named(u"indigo", 0x4b0082),      named(u"ivory", 0xfffff0),        named(u"khaki", 0xf0e68c),
    named(u"lavender", 0xe6e6fa),    named(u"light blue", 0xadd8e6),   named(u"light green", 0x90ee90),
    named(u"lime", 0x00ff00),        named(u"lime green", 0x32cd32),   named(u"maroon", 0x800000),
    named(u"navy", 0x000080),        named(u"olive", 0x808000),        named(u"orchid", 0xda70d6),
    named(u"plum", 0xdda0dd),        named(u"purple", 0x800080),       named(u"royal blue", 0x4169e1),
    named(u"salmon", 0xfa8072),      named(u"sea green", 0x2e8b57),    named(u"sienna", 0xa0522d),
    named(u"silver", 0xc0c0c0),      named(u"sky blue", 0x87ceeb),     named(u"slate", 0x2f4f4f),
    named(u"slate blue", 0x6a5acd),  named(u"steel blue", 0x4682b4),   named(u"tan", 0xd2b48c),
    named(u"teal", 0x008080),        named(u"tomato", 0xff6347),       named(u"turquoise", 0x40e0d0),
    named(u"violet", 0xee82ee),      named(u"blue violet", 0x8a2be2),  named(u"yellow green", 0x9acd32),
};

std::optional<Color> parseHex(QStringView digits) {
    if (digits.size() != 3 && digits.size() != 6) {
        return std::nullopt;
    }
    std::uint32_t rgb = 0;
    for (const QChar digit : digits) {
        const qsizetype value = QStringView(u"0123456789abcdef").indexOf(digit.toLower());
        if (value < 0) {
            return std::nullopt;
        }
        const auto nibble = static_cast<std::uint32_t>(value);
        rgb = rgb << 4U | nibble;
        if (digits.size() != 6) {
            rgb = rgb << 4U | nibble;  // In the short form, each digit stands for two.
        }
    }
    return Color::fromRgb(rgb);
}

/// How different two colours look. The weights roughly match the eye's sensitivity to each channel.
int difference(Color one, Color other) {
    const int red = one.getRed() - other.getRed();
    const int green = one.getGreen() - other.getGreen();
    const int blue = one.getBlue() - other.getBlue();
    return (3 * red * red) + (4 * green * green) + (2 * blue * blue);
}

}  // namespace

std::optional<Color> Color::parse(QAnyStringView text) {
    QString name = text.toString().trimmed();
    if (name.startsWith(u'#')) {
        return parseHex(QStringView(name).mid(1));
    }
    name.replace(QLatin1String("grey"), QLatin1String("gray"), Qt::CaseInsensitive);
    for (const NamedColor& candidate : NAMED_COLORS) {
        if (host::sameName(candidate.name, name)) {
            return candidate.color;
        }
    }
    return std::nullopt;
}

Color Color::darker() const {
    const auto darken = [](int value) { return static_cast<int>(value * DARKER_FACTOR); };
    return {darken(getRed()), darken(getGreen()), darken(getBlue())};
}

Color Color::brighter() const {
    // A smaller channel would not get brighter, because the result is rounded down.
    static constexpr int MIN_CHANNEL = 3;
    if (*this == BLACK) {
        return {MIN_CHANNEL, MIN_CHANNEL, MIN_CHANNEL};
    }
    const auto brighten = [](int value) {
        return value == 0 ? 0 : static_cast<int>(std::max(value, MIN_CHANNEL) / DARKER_FACTOR);
    };
    return {brighten(getRed()), brighten(getGreen()), brighten(getBlue())};
}

QString Color::toString() const {
    return u'#' + QString::number(m_rgb, 16).rightJustified(6, u'0');
}

QString Color::getName() const {
    const NamedColor& nearest = *std::ranges::min_element(
        NAMED_COLORS, {}, [this](const NamedColor& candidate) { return difference(candidate.color, *this); });
    return nearest.color == *this ? nearest.name.toString() : nearest.name.toString() + u' ' + toString();
}

std::ostream& operator<<(std::ostream& stream, Color color) {
    return stream << color.toString().toStdString();
}

}  // namespace gridworld
