#include "paint/map_painter.h"

#include "paint/blend.h"
#include "paint/colors.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace gridworld::app {
namespace {

constexpr double MIN_CELL_SIZE_FOR_GRID_LINES = 10;
constexpr unsigned GRID_LINE_WEIGHT = 16;
constexpr unsigned BORDER_WEIGHT = 170;
constexpr unsigned FADED_OPACITY = 48;
constexpr unsigned FALLEN_OPACITY = 130;

QRgb* lineOf(QImage& image, int y) {
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

void tintRect(QImage& target, QRect rect, QRgb color, unsigned weight = 255) {
    rect &= target.rect();
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        QRgb* const first = lineOf(target, y) + rect.left();
        std::transform(first, first + rect.width(), first, [&](QRgb pixel) { return mixed(pixel, color, weight); });
    }
}

/// Maps the pixels of a frame's ground to the pixels of the target image, along one axis. The ground, the grid lines
/// and the borders all use this mapping, so they line up exactly at any zoom.
class Axis {
public:
    Axis(double start, double pitch, int count, int targetLength) : m_edges(static_cast<std::size_t>(count) + 1) {
        for (int index = 0; index <= count; ++index) {
            // Edges are clamped a little outside the target, so that a cell that is partly out of view doesn't get a
            // border along the edge of the view.
            m_edges[index] =
                static_cast<int>(std::clamp(std::round(start + (index * pitch)), -OUTSIDE, targetLength + OUTSIDE));
        }
        m_first = std::clamp(m_edges.front(), 0, targetLength);
        for (int index = 0; index < count; ++index) {
            m_sources.resize(static_cast<std::size_t>(std::clamp(m_edges[index + 1], m_first, targetLength) - m_first),
                             index);
        }
    }

    /// The target pixel at which ground pixel @p index begins.
    int edge(int index) const { return m_edges[index]; }
    /// The first target pixel that shows ground.
    int first() const { return m_first; }
    /// For each target pixel from first() on, the ground pixel that it shows.
    const std::vector<int>& sources() const { return m_sources; }

private:
    static constexpr double OUTSIDE = 16;

    std::vector<int> m_edges;
    int m_first;
    std::vector<int> m_sources;
};

void paintGround(QImage& target, const QImage& ground, const Axis& across, const Axis& down) {
    const std::vector<int>& rows = down.sources();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        QRgb* const out = lineOf(target, down.first() + static_cast<int>(index)) + across.first();
        if (index > 0 && rows[index] == rows[index - 1]) {
            std::memcpy(out, out - target.width(), across.sources().size() * sizeof(QRgb));
        } else {
            const auto* const line = reinterpret_cast<const QRgb*>(ground.constScanLine(rows[index]));
            std::ranges::transform(across.sources(), out, [line](int x) { return line[x]; });
        }
    }
}

void paintGridLines(QImage& target, QSize cells, const Axis& across, const Axis& down) {
    const QRect map(QPoint(across.edge(0), down.edge(0)),
                    QPoint(across.edge(cells.width()) - 1, down.edge(cells.height()) - 1));
    for (int x = 1; x < cells.width(); ++x) {
        tintRect(target, {across.edge(x), map.top(), 1, map.height()}, INK, GRID_LINE_WEIGHT);
    }
    for (int y = 1; y < cells.height(); ++y) {
        tintRect(target, {map.left(), down.edge(y), map.width(), 1}, INK, GRID_LINE_WEIGHT);
    }
}

/// Draws a line in each side's colour along the inside of its territory's border.
void paintBorders(QImage& target, const Frame& frame, const Axis& across, const Axis& down, int thickness) {
    const int width = frame.ground.width();
    const auto paintSide = [&](QRect strip, QRgb owner) {
        if (owner != Frame::NO_OWNER) {
            tintRect(target, strip, owner, BORDER_WEIGHT);
        }
    };
    for (int y = 0; y < frame.ground.height(); ++y) {
        for (int x = 0; x < width; ++x) {
            const QRgb* const owner = &frame.owners[(static_cast<std::size_t>(y) * width) + x];
            const QRect cell(QPoint(across.edge(x), down.edge(y)),
                             QPoint(across.edge(x + 1) - 1, down.edge(y + 1) - 1));
            if (x > 0 && owner[-1] != *owner) {
                paintSide({cell.left() - thickness, cell.top(), thickness, cell.height()}, owner[-1]);
                paintSide({cell.left(), cell.top(), thickness, cell.height()}, *owner);
            }
            if (y > 0 && owner[-width] != *owner) {
                paintSide({cell.left(), cell.top() - thickness, cell.width(), thickness}, owner[-width]);
                paintSide({cell.left(), cell.top(), cell.width(), thickness}, *owner);
            }
        }
    }
}

/// The bar's length shows the health. Its colour is only an extra hint.
void paintHealthBar(QImage& target, QRect cell, double health) {
    health = health > 0 ? std::min(health, 1.0) : 0;
    const int height = std::max(2, cell.height() / 9);
    const int inset = cell.width() / 8;
    const QRect bar(cell.left() + inset, cell.bottom() + 1 - height, cell.width() - (2 * inset), height);
    const QRgb worrying = health > 0.25 ? 0xffffc107 : 0xffff5240;
    tintRect(target, bar, INK);
    QRect filled = height >= 4 ? bar.adjusted(1, 1, -1, -1) : bar;
    filled.setWidth(static_cast<int>(std::ceil(filled.width() * health)));
    if (!filled.isEmpty()) {
        tintRect(target, filled, health > 0.5 ? 0xff3ecf5a : worrying);
    }
}

}  // namespace

void MapPainter::paint(QImage& target, const Frame& frame, const Viewport& viewport, double glide) {
    if (frame.ground.isNull()) {
        return;
    }
    const QPointF corner = viewport.rectOf(frame.cells.topLeft()).topLeft();
    const double pitch = viewport.cellSize() * frame.stride;
    const Axis across(corner.x(), pitch, frame.ground.width(), target.width());
    const Axis down(corner.y(), pitch, frame.ground.height(), target.height());
    paintGround(target, frame.ground, across, down);
    if (frame.stride == 1 && pitch >= MIN_CELL_SIZE_FOR_GRID_LINES) {
        paintGridLines(target, frame.ground.size(), across, down);
    }
    if (!frame.owners.empty()) {
        paintBorders(target, frame, across, down, std::clamp(static_cast<int>(pitch / 14), 1, 4));
    }
    for (const Figure& figure : frame.figures) {
        paintFigure(target, figure, viewport, glide);
    }
}

void MapPainter::paintFigure(QImage& target, const Figure& figure, const Viewport& viewport, double glide) {
    QRectF place = viewport.rectOf(figure.cell);
    if (glide < 1) {
        place.translate((viewport.rectOf(figure.cameFrom).topLeft() - place.topLeft()) * (1 - glide));
    }
    if (!place.intersects(target.rect())) {
        return;
    }
    const int size = std::max(1, qRound(viewport.cellSize()));
    const QRect cell(place.topLeft().toPoint(), QSize(size, size));
    const unsigned opacity = figure.appearance.fallen ? FALLEN_OPACITY : 255;
    m_sprites.rendered(figure.appearance, figure.direction, size)
        .paint(target, cell.topLeft(), figure.color, figure.faded ? FADED_OPACITY : opacity);
    if (figure.appearance.health && !figure.faded && !figure.appearance.fallen) {
        paintHealthBar(target, cell, *figure.appearance.health);
    }
}

}  // namespace gridworld::app
