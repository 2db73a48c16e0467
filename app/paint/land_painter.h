#pragma once

#include "paint/frame.h"
#include "paint/viewport.h"

#include <QImage>

#include <vector>

namespace gridworld::app {

/// Paints a frame that has relief as a map with rounded coasts and borders. Its picture is kept from one call to the
/// next, and only what has changed is painted again.
class LandPainter {
public:
    /// Paints the land of @p frame, with @p owners in place of its own. @p viewport must be the size of @p target.
    void paint(QImage& target, const Frame& frame, const std::vector<QRgb>& owners, const Viewport& viewport);

private:
    void renderLand(const Frame& frame, const Viewport& viewport, QRect area);
    void updateTerritory(const Frame& frame, const std::vector<QRgb>& owners, const Viewport& viewport, QRect area);

    // m_land was rendered from these three, and is rendered again when one of them changes.
    QImage m_ground;
    std::vector<Relief> m_relief;
    QRectF m_place;

    QImage m_land;     ///< It has the size of the target.
    QImage m_dryness;  ///< How much of each pixel is on the land's side of the shore.

    QImage m_map;  ///< The land with the territory of these three on it.
    std::vector<QRgb> m_owners;
    std::optional<Color> m_pickedSide;
    QHash<QRgb, QRgb> m_stripes;
};

}  // namespace gridworld::app
