#pragma once

#include <gridworld/world.h>

#include <QHash>
#include <QRgb>

namespace gridworld::app {

/// The colour of the stripes on the land of each side that has allies, by the side's colour. It is the next ally's
/// colour or, for a side that is only in the league, white.
QHash<QRgb, QRgb> stripesOf(const World& world);

}  // namespace gridworld::app
