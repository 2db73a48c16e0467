#pragma once

#include <gridworld/color.h>
#include <gridworld/export.h>

#include <cstdint>

namespace gridworld::detail {

/// Produces the colours of getSideColor() one after another.
class GRIDWORLD_EXPORT SideColors {
public:
    /// @throws Error when all have been given out.
    Color next();

private:
    std::uint32_t m_position = 0;
};

}  // namespace gridworld::detail

namespace gridworld::host {

/// The first colour of getSideColor() that isn't taken.
template <class IsTaken>
Color firstFreeSideColor(IsTaken isTaken) {
    detail::SideColors colors;
    Color color = colors.next();
    while (isTaken(color)) {
        color = colors.next();
    }
    return color;
}

}  // namespace gridworld::host
