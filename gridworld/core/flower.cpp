#include <gridworld/flower.h>

namespace gridworld {
namespace {

int darkened(int channel) {
    return channel * 95 / 100;
}

}  // namespace

void Flower::act() {
    const Color color = getColor();
    setColor({darkened(color.getRed()), darkened(color.getGreen()), darkened(color.getBlue())});
}

Appearance Flower::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/flower.svg"), Facing::Fixed};
}

}  // namespace gridworld
