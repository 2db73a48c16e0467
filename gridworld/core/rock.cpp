#include <gridworld/rock.h>

namespace gridworld {

void Rock::act() {}

void Rock::takeHit(const Hit& /*hit*/) {}

Appearance Rock::getAppearance() const {
    return {QStringLiteral(":/gridworld/sprites/rock.svg"), Facing::Fixed};
}

}  // namespace gridworld
