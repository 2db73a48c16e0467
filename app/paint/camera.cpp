#include "paint/camera.h"

#include "core/reporting.h"
#include "files/output_file.h"
#include "paint/colors.h"

#include <QBuffer>

#include <cmath>
#include <utility>

namespace gridworld::app {
namespace {

constexpr double MAX_PICTURE_CELL_SIZE = 32;
constexpr int MAX_SPARE_CELLS = 1000;
constexpr QSize MAX_PNG_SIZE{4096, 4096};

}  // namespace

Camera::Camera(CellRect cells, QSize largest, MapStyle style) : m_cells(cells), m_style(std::move(style)) {
    const auto cellSizeIn = [&](QSize room) {
        return std::min({1.0 * room.width() / cells.cols(), 1.0 * room.height() / cells.rows(), MAX_PICTURE_CELL_SIZE});
    };
    const int margin = Frame::overhangAt(cellSizeIn(largest));
    const QSize margins(2 * margin, 2 * margin);
    double cellSize = cellSizeIn(largest - margins);
    if (margin == 0) {
        cellSize = std::floor(cellSize);  // Whole pixels keep all cells the same size.
    }
    const QSize mapSize(qRound(cells.cols() * cellSize), qRound(cells.rows() * cellSize));
    m_viewport.resize(mapSize.expandedTo({1, 1}) + margins);
    m_viewport.fit(cells, margin);
}

void Camera::include(CellRect cells) {
    const CellRect needed = m_cells.united(cells);
    if (needed != m_cells) {
        // The spare cells keep an animation from having to zoom out again in every picture.
        const int shorterSide = std::min(needed.rows(), needed.cols());
        m_cells = needed.grownBy(std::min(shorterSide / 8, MAX_SPARE_CELLS));
        m_viewport.fit(m_cells, Frame::overhangAt(0));
    }
}

Shot Camera::shoot(const World& world, const Registry& registry, const FrameContext& context) const {
    const FrameRequest request{m_viewport.visibleCells(), m_viewport.cellSize(), 1, m_style};
    return {m_viewport, makeFrame(world, registry, request, context)};
}

QImage Camera::paint(const Shot& shot, const FileObserver& observer) {
    QImage picture(size(), QImage::Format_RGB32);
    if (picture.isNull()) {
        throw std::bad_alloc();
    }
    picture.fill(PLAIN_GROUND);
    m_painter.paint(picture, shot.frame, shot.viewport);
    for (const QString& warning : m_painter.sprites().takeWarnings()) {
        host::reportWarning(observer, warning);
    }
    return picture;
}

QImage pictureOf(const World& world, const Registry& registry, MapStyle style, const FileObserver& observer,
                 const FrameContext& context) {
    Camera camera(wholeMap(world), MAX_PNG_SIZE, std::move(style));
    return camera.paint(camera.shoot(world, registry, context), observer);
}

void writePng(const QImage& picture, QIODevice& device) {
    QBuffer encoded;
    if (!picture.save(&encoded, "PNG")) {
        throw Error(QStringLiteral("the picture can't be encoded as a PNG"));
    }
    host::writeAll(device, encoded.data());
}

}  // namespace gridworld::app
