#pragma once

#include "paint/frame.h"
#include "paint/viewport.h"

// Shows armies and sieges.

namespace gridworld::app {

/// Joins the @p units, each of which is an army of one, wherever those of one side are at most two cells apart.
/// @return The armies, with the largest first.
std::vector<Army> gatherArmies(const std::vector<Army>& units);

/// Paints a patch of its side's colour under each army, which makes one body of its units.
void paintArmyBodies(QImage& target, const Frame& frame, const Viewport& viewport, double glide);

/// Paints a flag over each large army, with the number of its units.
void paintArmyFlags(QImage& target, const Frame& frame, const Viewport& viewport, double glide);

/// Paints a ring of stones round each besieged stronghold. The stones turn red as they are broken.
void paintSieges(QImage& target, const Frame& frame, const Viewport& viewport);

}  // namespace gridworld::app
