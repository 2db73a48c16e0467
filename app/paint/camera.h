#pragma once

#include "paint/frame_maker.h"
#include "paint/map_painter.h"

#include <gridworld/files.h>

// Makes pictures of worlds for files and previews. It uses the same painter as the window, but needs no display.
namespace gridworld::app {

/// Everything that is needed to paint a picture later, when the world may have changed or gone.
struct Shot {
    Viewport viewport;
    Frame frame;
};

/// Takes pictures of a rectangle of cells.
class Camera {
public:
    /// The pictures are as large as will fit in @p largest, but no larger than the sprites need.
    Camera(CellRect cells, QSize largest, MapStyle style);

    QSize size() const { return m_viewport.size(); }
    /// Zooms out if necessary, so that @p cells are in view too. The pictures keep their size.
    void include(CellRect cells);

    Shot shoot(const World& world, const Registry& registry, const FrameContext& context = {}) const;
    /// Paints @p shot, and warns @p observer of any sprites that can't be drawn.
    QImage paint(const Shot& shot, const FileObserver& observer = {});

private:
    CellRect m_cells;
    Viewport m_viewport;
    MapStyle m_style;
    MapPainter m_painter;
};

/// Paints the whole map of @p world, at a size that suits a PNG file.
QImage pictureOf(const World& world, const Registry& registry, MapStyle style, const FileObserver& observer = {},
                 const FrameContext& context = {});

/// @throws Error if writing fails.
void writePng(const QImage& picture, QIODevice& device);

}  // namespace gridworld::app
