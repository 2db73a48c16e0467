#include "spiral_bug.h"

#include <limits>

using namespace gridworld;

namespace classroom {

void SpiralBug::turnCorner() {
    BoxBug::turnCorner();
    if (getSideLength() < std::numeric_limits<int>::max()) {
        setSideLength(getSideLength() + 1);
    }
}

Appearance SpiralBug::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/spiral_bug.svg")};
}

}  // namespace classroom
