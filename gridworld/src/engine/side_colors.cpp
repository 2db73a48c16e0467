#include "engine/side_colors.h"

#include <gridworld/error.h>

#include <algorithm>
#include <array>

namespace gridworld::detail {
namespace {

/// Chosen to lie far from each other and from the ground under simulated protanopia, deuteranopia and
/// tritanopia. Each has a plain name.
constexpr std::array FIRST_COLORS{Color::RED,
                                  Color::BLUE,
                                  Color::fromRgb(0xffa500),
                                  Color::fromRgb(0x2e8b57),
                                  Color::fromRgb(0x800080),
                                  Color::fromRgb(0x87ceeb),
                                  Color::fromRgb(0x800000),
                                  Color::fromRgb(0x2f4f4f)};

constexpr std::uint32_t ALL_COLORS = 1U << 24U;

/// Odd, so that its multiples visit every colour once. Each byte is an awkward fraction of 256, so that they
/// spread out from the start.
constexpr std::uint32_t STRIDE = 0xd1ac8d;

/// Neither as pale as the ground nor as dark as a rock.
bool standsOut(Color color) {
    const int brightness = ((2 * color.getRed()) + (7 * color.getGreen()) + color.getBlue()) / 10;
    return brightness >= 35 && brightness <= 185;
}

}  // namespace

Color SideColors::next() {
    if (m_position < FIRST_COLORS.size()) {
        return FIRST_COLORS[m_position++];
    }
    while (m_position < ALL_COLORS) {
        const Color color = Color::fromRgb(m_position++ * STRIDE);
        if (standsOut(color) && std::ranges::find(FIRST_COLORS, color) == FIRST_COLORS.end()) {
            return color;
        }
    }
    throw Error(QStringLiteral("there are not enough colours to give so many actors one each"));
}

}  // namespace gridworld::detail
