#pragma once

#include <gridworld/color.h>

#include <QRgb>

namespace gridworld::app {

/// The colour of a cell with no terrain. Sprites are drawn for light ground, so it doesn't follow the theme.
inline constexpr QRgb PLAIN_GROUND = 0xfff1ead6;

/// The near-black of lines and marks on the map.
inline constexpr QRgb INK = 0xff26221e;

/// What lies round the map in a film and on a full screen.
inline constexpr QRgb BACKDROP = 0xff1b2530;
/// The stripes on the land of a league.
inline constexpr QRgb LEAGUE_STRIPE = 0xffffffff;
/// The marks of the user's edits, on the timeline and the chart.
inline constexpr QRgb EDIT_MARK = 0xffd9730d;
/// The glow that shows where the fighting is.
inline constexpr QRgb FIGHT_GLOW = 0xffffd21f;

/// How much of a side's colour, out of 255, is mixed into its territory.
inline constexpr unsigned TERRITORY_TINT = 72;
/// The weaker tint that a territory gets while another side is picked out.
inline constexpr unsigned FADED_TINT = 12;

/// Whether @p color is so light that it needs a dark outline to show on the map or the chart.
inline bool isPale(QRgb color) {
    return qGray(color) > 205;
}

/// White or ink, whichever can be read on @p color.
inline QRgb textColorOn(QRgb color) {
    return qGray(color) > 140 ? INK : 0xffffffff;
}

inline QRgb toRgb(Color color) {
    return 0xff000000U | color.getRgb();
}

}  // namespace gridworld::app
