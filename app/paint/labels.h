#pragma once

#include "paint/frame.h"
#include "paint/viewport.h"
#include "story/titles.h"

#include <QImage>

#include <map>
#include <vector>

// The names of the sides, written over their territories, and those of actors.
namespace gridworld::app {

/// Finds a place for the name of each large territory in view. @p owners has the side that holds each pixel of the
/// frame's ground.
std::vector<Label> placeLabels(const Frame& frame, const std::vector<QRgb>& owners, const FrameRequest& request,
                               const SideNames& names);

/// Paints labels. It keeps a picture of each, because drawing text is slow.
class LabelPainter {
public:
    /// Paints the labels of @p frame. A label that would overlap the label of a larger territory is left out.
    void paint(QImage& target, const Frame& frame, const Viewport& viewport);

    /// Writes the name of each figure that has one beside it, unless that would cover another such figure or its name.
    void paintActorNames(QImage& target, const Frame& frame, const Viewport& viewport, double glide);

    /// The side whose label paint() last put at @p pixel.
    std::optional<Color> sideNamedAt(QPoint pixel) const;

private:
    const QImage& pictureOf(const Label& label, int textHeight);

    std::map<std::tuple<QString, Color, int>, QImage> m_pictures;
    std::vector<std::pair<QRect, Color>> m_painted;
};

}  // namespace gridworld::app
