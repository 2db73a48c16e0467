#include "paint/stripes.h"

#include "paint/colors.h"
#include "sides/alliances.h"

namespace gridworld::app {

QHash<QRgb, QRgb> stripesOf(const World& world) {
    const host::Alliances& alliances = host::alliancesOf(world);
    QHash<QRgb, QRgb> stripes;
    for (const Color member : alliances.league()) {
        stripes[toRgb(member)] = LEAGUE_STRIPE;
    }
    for (std::vector<Color> allies : alliances.alliances()) {
        std::erase_if(allies, [&](Color side) { return world.countOfSide(side) == 0; });
        for (std::size_t index = 0; index < allies.size() && allies.size() > 1; ++index) {
            stripes[toRgb(allies[index])] = toRgb(allies[(index + 1) % allies.size()]);
        }
    }
    return stripes;
}

}  // namespace gridworld::app
