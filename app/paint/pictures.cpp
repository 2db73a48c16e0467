#include "paint/pictures.h"

#include "files/output_file.h"
#include "paint/colors.h"
#include "paint/frame_maker.h"

#include <QBuffer>

#include <cmath>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr double LARGEST_CELL = 32;
constexpr QSize LARGEST_PNG{4096, 4096};
constexpr QSize LARGEST_GIF{1000, 1000};
constexpr auto PICTURE_TIME = 100ms;
constexpr auto LAST_PICTURE_TIME = 2000ms;

}  // namespace

Camera::Camera(CellRect cells, QSize largest, MapStyle style) : m_style(style) {
    const double fitting =
        std::min({1.0 * largest.width() / cells.cols(), 1.0 * largest.height() / cells.rows(), LARGEST_CELL});
    // Whole pixels keep all cells the same size.
    const double cellSize = fitting >= 1 ? std::floor(fitting) : fitting;
    m_viewport.resize(QSize(qRound(cells.cols() * cellSize), qRound(cells.rows() * cellSize)).expandedTo({1, 1}));
    m_viewport.fit(cells);
}

QImage Camera::shoot(const World& world, const Registry& registry) {
    QImage picture(size(), QImage::Format_RGB32);
    picture.fill(PLAIN_GROUND);
    m_painter.paint(picture, makeFrame(world, registry, {m_viewport.visibleCells(), m_viewport.cellSize(), m_style}),
                    m_viewport);
    return picture;
}

QImage pictureOf(const World& world, const Registry& registry, MapStyle style) {
    return Camera(wholeMap(world), LARGEST_PNG, style).shoot(world, registry);
}

void writePng(const QImage& picture, QIODevice& device) {
    QBuffer encoded;
    if (!picture.save(&encoded, "PNG")) {
        throw Error(QStringLiteral("the picture can't be encoded as a PNG"));
    }
    detail::writeAll(device, encoded.data());
}

Film::Film(QIODevice& device, CellRect cells, MapStyle style, std::int64_t firstStep, std::int64_t lastStep)
    : m_camera(cells, LARGEST_GIF, style),
      m_gif(device, m_camera.size()),
      m_nextStep(firstStep),
      m_lastStep(lastStep),
      m_stride(1 + (std::max<std::int64_t>(lastStep - firstStep - 1, 0) / (MOST_PICTURES - 1))) {}

void Film::shoot(const World& world, const Registry& registry) {
    const bool isLast = m_nextStep >= m_lastStep;
    m_gif.add(m_camera.shoot(world, registry), isLast ? LAST_PICTURE_TIME : PICTURE_TIME);
    m_nextStep += isLast ? 1 : std::min(m_stride, m_lastStep - m_nextStep);
}

}  // namespace gridworld::app
