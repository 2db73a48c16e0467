#pragma once

#include "paint/map_painter.h"

#include <gridworld/files.h>

// Pictures of worlds, made with the window's painter but with no display.
namespace gridworld::app {

/// All that is needed to paint a picture later, without its world.
struct Shot {
    Viewport viewport;
    Frame frame;
};

/// Takes pictures of a rectangle of cells.
class Camera {
public:
    /// Pictures are as large as fits @p largest, but no larger than sprites need.
    Camera(CellRect cells, QSize largest, MapStyle style);

    QSize size() const { return m_viewport.size(); }
    /// Zooms out, if that is needed to take in @p cells too. The size of the pictures stays.
    void include(CellRect cells);

    Shot shoot(const World& world, const Registry& registry) const;
    /// It warns @p observer of sprites that can't be drawn.
    QImage paint(const Shot& shot, const FileObserver& observer = {});

private:
    CellRect m_cells;
    Viewport m_viewport;
    MapStyle m_style;
    MapPainter m_painter;
};

/// The whole map of @p world, at a size fit for a PNG.
QImage pictureOf(const World& world, const Registry& registry, MapStyle style, const FileObserver& observer = {});

/// @throws Error if writing fails.
void writePng(const QImage& picture, QIODevice& device);

}  // namespace gridworld::app
