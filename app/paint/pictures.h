#pragma once

#include "paint/gif_writer.h"
#include "paint/map_painter.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

// Pictures of worlds, made with the window's painter but with no display.
namespace gridworld::app {

/// Takes pictures of one rectangle of cells.
class Camera {
public:
    /// Pictures are as large as fits @p largest, but no larger than sprites need.
    Camera(CellRect cells, QSize largest, MapStyle style);

    QSize size() const { return m_viewport.size(); }
    QImage shoot(const World& world, const Registry& registry);

private:
    Viewport m_viewport;
    MapStyle m_style;
    MapPainter m_painter;
};

/// The whole map of @p world, at a size fit for a PNG.
QImage pictureOf(const World& world, const Registry& registry, MapStyle style);

/// @throws Error if writing fails.
void writePng(const QImage& picture, QIODevice& device);

/// An animated GIF of a range of steps, which skips steps evenly if there are too many.
class Film {
public:
    static constexpr std::int64_t MOST_PICTURES = 200;

    /// Every function throws an Error if writing fails.
    Film(QIODevice& device, CellRect cells, MapStyle style, std::int64_t firstStep, std::int64_t lastStep);

    /// The step that the next picture should show; past the last step when there are no more.
    std::int64_t nextStep() const { return m_nextStep; }
    /// Adds a picture of @p world, which is at nextStep().
    void shoot(const World& world, const Registry& registry);
    void finish() { m_gif.finish(); }

private:
    Camera m_camera;
    GifWriter m_gif;
    std::int64_t m_nextStep;
    std::int64_t m_lastStep;
    std::int64_t m_stride;
};

}  // namespace gridworld::app
