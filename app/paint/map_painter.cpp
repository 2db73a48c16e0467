#include "paint/map_painter.h"

#include "paint/armies.h"
#include "paint/blend.h"
#include "paint/bubbles.h"
#include "paint/colors.h"
#include "paint/figure_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace gridworld::app {
namespace {

constexpr double MIN_CELL_SIZE_FOR_GRID_LINES = FrameRequest::MIN_SPRITE_SIZE;
constexpr double MIN_CELL_SIZE_FOR_GRID_LINES_ON_LAND = 36;
constexpr unsigned GRID_LINE_WEIGHT = 16;

/// Maps the pixels of a frame's ground to the pixels of the target image, along one axis. The ground and the grid
/// lines both use this mapping, so they line up exactly at any zoom.
class Axis {
public:
    Axis(double start, double pitch, int count, int targetLength) : m_edges(static_cast<std::size_t>(count) + 1) {
        for (int index = 0; index <= count; ++index) {
            // Edges are clamped a little outside the target, so that a cell that is partly out of view doesn't get a
            // line along the edge of the view.
            m_edges[index] =
                static_cast<int>(std::clamp(std::round(start + (index * pitch)), -OUTSIDE, targetLength + OUTSIDE));
        }
        m_first = std::clamp(m_edges.front(), 0, targetLength);
        for (int index = 0; index < count; ++index) {
            const int end = std::clamp(m_edges[index + 1], m_first, targetLength);
            m_sources.resize(static_cast<std::size_t>(end - m_first), index);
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

/// Shows that the edges of @p map are no walls: they are dashed, and have arrows that point out across them.
void paintWrappingEdges(QImage& target, QRectF map, double scale) {
    // Drawing a very long dashed line is slow, so the edges are cut off a little outside the view.
    const double outside = 40 * scale;
    const QRectF edges = map.adjusted(scale, scale, -scale, -scale) &
                         QRectF(target.rect()).adjusted(-outside, -outside, outside, outside);
    if (edges.isEmpty()) {
        return;
    }
    QPainter painter(&target);
    for (const QPen& pen : {QPen(Qt::white, 2 * scale), QPen(QColor(INK), 2 * scale, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawRect(edges);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, scale));
    painter.setBrush(QColor(INK));
    for (const QPointF out : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        const QPointF along = out.transposed();
        for (const double share : {-0.25, 0.25}) {
            const QPointF offset = (out / 2) + (along * share);
            const QPointF tip = edges.center() + QPointF(offset.x() * edges.width(), offset.y() * edges.height());
            painter.drawPolygon(
                QPolygonF({tip, tip - ((out * 11 + along * 7) * scale), tip - ((out * 11 - along * 7) * scale)}));
        }
    }
}

}  // namespace

void MapPainter::paint(QImage& target, const Frame& frame, const Viewport& viewport, const Overlays& overlays) {
    const std::vector<QRgb>& owners = m_sweep.advance(frame, overlays.seconds);
    if (frame.ground.isNull()) {
        return;
    }
    const QPointF corner = viewport.rectOf(frame.cells.topLeft()).topLeft();
    const double pitch = viewport.cellSize() * frame.stride;
    const Axis across(corner.x(), pitch, frame.ground.width(), target.width());
    const Axis down(corner.y(), pitch, frame.ground.height(), target.height());
    // A frame that was made for larger cells has its relief until the next one comes.
    const bool hasRelief = !frame.relief.empty() && pitch >= FrameRequest::MIN_MARK_SIZE / 2;
    if (hasRelief) {
        m_land.paint(target, frame, owners, viewport);
    } else {
        paintGround(target, frame.ground, across, down);
    }
    double minPitchForGridLines = MIN_CELL_SIZE_FOR_GRID_LINES;
    if (frame.hasGround) {
        minPitchForGridLines = MIN_CELL_SIZE_FOR_GRID_LINES_ON_LAND * frame.pixelRatio;
    }
    if (frame.stride == 1 && pitch >= minPitchForGridLines) {
        paintGridLines(target, frame.ground.size(), across, down);
    }
    const double glide = overlays.glide;
    paintScenery(target, frame, viewport, m_sprites);
    paintArmyBodies(target, frame, viewport, glide);
    paintFights(target, frame, viewport);
    paintMarks(target, frame, viewport, glide);
    paintFigures(target, frame, viewport, glide, m_sprites);
    paintCrowds(target, frame, viewport, m_sprites);
    paintSieges(target, frame, viewport);
    m_flashes.paint(target, overlays.flashes, viewport);
    paintArmyFlags(target, frame, viewport, glide);
    m_labels.paintActorNames(target, frame, viewport, glide);
    if (frame.torus) {
        paintWrappingEdges(target, viewport.rectOf(*frame.torus), frame.pixelRatio);
    }
    m_labels.paint(target, frame, viewport);
    paintBubbles(target, frame, viewport);

    QRect mapArea = target.rect();
    if (overlays.leaderboard) {
        mapArea = overlays.layout.map;
        paintLeaderboard(target, *overlays.leaderboard, overlays.layout.board, frame.stripes);
    }
    const double newsScale = std::max(frame.pixelRatio, std::min(mapArea.width(), mapArea.height()) / 700.0);
    paintNews(target, overlays.news, viewport, mapArea, newsScale);
}

}  // namespace gridworld::app
