#include "sides/side_colors.h"

#include <gridworld/error.h>

#include <algorithm>
#include <array>

namespace gridworld::detail {
namespace {

/// These colours are easy to tell from each other and from the ground, also in simulations of the three kinds of colour
/// blindness (protanopia, deuteranopia and tritanopia). Each has a simple name.
constexpr std::array FIRST_COLORS{Color::RED,
                                  Color::BLUE,
                                  Color::fromRgb(0xffa500),
                                  Color::fromRgb(0x2e8b57),
                                  Color::fromRgb(0x800080),
                                  Color::fromRgb(0x87ceeb),
                                  Color::fromRgb(0x800000),
                                  Color::fromRgb(0x2f4f4f)};

constexpr std::uint32_t ALL_COLORS = 1U << 24U;

/// Later colours are multiples of this number. It is odd, so the multiples give every colour once. None of its bytes is
/// close to a simple fraction of 256, so even the first few colours are far apart.
constexpr std::uint32_t STRIDE = 0xd1ac8d;

/// Whether @p color is darker than the ground and lighter than a rock.
bool standsOut(Color color) {
    const int brightness = ((2 * color.getRed()) + (7 * color.getGreen()) + color.getBlue()) / 10;
    return brightness >= 35 && brightness <= 185;
}

}  // namespace

Color SideColors::next() {
    if (m_position < FIRST_COLORS.size()) {
        const Color color = FIRST_COLORS[m_position];
        ++m_position;
        return color;
    }
    while (m_position < ALL_COLORS) {
        const Color color = Color::fromRgb(m_position * STRIDE);
        ++m_position;
        if (standsOut(color) && std::ranges::find(FIRST_COLORS, color) == FIRST_COLORS.end()) {
            return color;
        }
    }
    throw Error(QStringLiteral("there are not enough colours to give so many actors one each"));
}

}  // namespace gridworld::detail
