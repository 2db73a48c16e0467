#pragma once

#include <gridworld/export.h>

#include <QAnyStringView>
#include <QString>

#include <algorithm>
#include <compare>
#include <cstdint>
#include <iosfwd>
#include <optional>

namespace gridworld {

/// An opaque colour in four bytes. For actors that hold a side, the colour is the side.
class Color {
public:
    static const Color BLACK;       ///< `#000000`
    static const Color BLUE;        ///< `#0000ff`
    static const Color CYAN;        ///< `#00ffff`
    static const Color DARK_GRAY;   ///< `#404040`
    static const Color GRAY;        ///< `#808080`
    static const Color GREEN;       ///< `#00ff00`
    static const Color LIGHT_GRAY;  ///< `#c0c0c0`
    static const Color MAGENTA;     ///< `#ff00ff`
    static const Color ORANGE;      ///< `#ffc800`
    static const Color PINK;        ///< `#ffafaf`
    static const Color RED;         ///< `#ff0000`
    static const Color WHITE;       ///< `#ffffff`
    static const Color YELLOW;      ///< `#ffff00`

    /// Black.
    constexpr Color() = default;
    /// The colour with these channels. Each is clamped to the range 0 to 255.
    constexpr Color(int red, int green, int blue) : m_rgb(channel(red) << 16U | channel(green) << 8U | channel(blue)) {}

    /// The colour 0xRRGGBB. Higher bits of @p rgb are ignored.
    static constexpr Color fromRgb(std::uint32_t rgb) {
        Color color;
        color.m_rgb = rgb & 0xffffffU;
        return color;
    }

    /// Reads `#rrggbb`, `#rgb` or a name such as "red" or "sky blue", in any letter case.
    /// Empty if @p text is none of these.
    GRIDWORLD_EXPORT static std::optional<Color> parse(QAnyStringView text);

    /// The red channel, 0 to 255.
    constexpr int getRed() const { return static_cast<int>(m_rgb >> 16U); }
    /// The green channel, 0 to 255.
    constexpr int getGreen() const { return static_cast<int>(m_rgb >> 8U & 0xffU); }
    /// The blue channel, 0 to 255.
    constexpr int getBlue() const { return static_cast<int>(m_rgb & 0xffU); }
    /// All three channels, as 0xRRGGBB.
    constexpr std::uint32_t getRgb() const { return m_rgb; }

    /// A darker colour, with each channel at 70%, rounded down, as in Java.
    GRIDWORLD_EXPORT Color darker() const;
    /// A brighter colour, as in Java. Channels stop at 255, and a channel of 0 stays 0, except that black becomes a
    /// very dark grey.
    GRIDWORLD_EXPORT Color brighter() const;

    /// Lower-case `#rrggbb`.
    GRIDWORLD_EXPORT QString toString() const;

    /// A readable name that is unique to this colour. It is either an exact name such as "red", or the nearest name
    /// followed by the code, such as `olive #8a8c21`.
    GRIDWORLD_EXPORT QString getName() const;

    /// Colours are ordered by getRgb().
    friend constexpr auto operator<=>(const Color& left, const Color& right) = default;

private:
    static constexpr std::uint32_t channel(int value) { return static_cast<std::uint32_t>(std::clamp(value, 0, 255)); }

    std::uint32_t m_rgb = 0;
};

inline constexpr Color Color::BLACK{0, 0, 0};
inline constexpr Color Color::BLUE{0, 0, 255};
inline constexpr Color Color::CYAN{0, 255, 255};
inline constexpr Color Color::DARK_GRAY{64, 64, 64};
inline constexpr Color Color::GRAY{128, 128, 128};
inline constexpr Color Color::GREEN{0, 255, 0};
inline constexpr Color Color::LIGHT_GRAY{192, 192, 192};
inline constexpr Color Color::MAGENTA{255, 0, 255};
inline constexpr Color Color::ORANGE{255, 200, 0};
inline constexpr Color Color::PINK{255, 175, 175};
inline constexpr Color Color::RED{255, 0, 0};
inline constexpr Color Color::WHITE{255, 255, 255};
inline constexpr Color Color::YELLOW{255, 255, 0};

/// Writes Color::toString().
GRIDWORLD_EXPORT std::ostream& operator<<(std::ostream& stream, Color color);

}  // namespace gridworld
