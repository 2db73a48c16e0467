#include <gridworld/ground_kind.h>

namespace gridworld {

const GroundKind GroundKind::PLAIN{"plain", '.', Color::fromRgb(0xf1ead6), Walkable, "Open land."};
const GroundKind GroundKind::FOREST{"forest", 'f', Color::fromRgb(0x5f9152), Walkable,
                                    "Woods, which slow riders and give cover from arrows."};
const GroundKind GroundKind::FORD{"ford", '=', Color::fromRgb(0xd8c48c), Walkable, "A way across water."};
const GroundKind GroundKind::WATER{"water", '~', Color::fromRgb(0x6fa8cf), Blocked, "Nobody can stand in it."};
const GroundKind GroundKind::MOUNTAIN{"mountain", '^', Color::fromRgb(0x948a7e), Blocked, "Nobody can cross it."};
const GroundKind GroundKind::SEA_LANE{"sea-lane", ':', Color::fromRgb(0x8dbfdb), Walkable,
                                      "A route over the water, which units take in boats."};

}  // namespace gridworld
