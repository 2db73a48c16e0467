#include "paint/gif_recorder.h"

#include "core/reporting.h"
#include "paint/colors.h"
#include "paint/frame_maker.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

/// A narrow map is widened to this, so that its caption fits.
constexpr int MIN_GIF_WIDTH = 120;
/// The most bytes to write at the default size. It leaves room under 5 MB for the last two pictures.
constexpr double BYTE_BUDGET = 4'400'000;
/// No picture is skipped while the file is smaller than this.
constexpr std::int64_t MIN_BYTE_ALLOWANCE = 500'000;
constexpr auto PICTURE_TIME = 100ms;
constexpr auto LAST_PICTURE_TIME = 2000ms;
/// The limit on memory for shots that have not been written yet. A GIF of a large map gets fewer pictures instead.
constexpr std::size_t MAX_KEPT_BYTES = std::size_t{256} * 1024 * 1024;

/// The size of a whole picture: the map, with a caption above it.
QSize sizeWithCaption(QSize map) {
    return {std::max(map.width(), MIN_GIF_WIDTH), map.height() + stripHeightFor(map.width())};
}

/// The cells that the first picture shows: the whole map. If that is only a few actors far out on an unbounded grid, it
/// is widened to give them room to move.
CellRect openingView(const World& world) {
    const CellRect cells = wholeMap(world);
    const GridShape& shape = world.getGrid().getShape();
    const int spareCells = std::min(shape.getRows() - cells.rows(), shape.getCols() - cells.cols());
    return cells.grownBy(std::max(spareCells / 2, 0));
}

}  // namespace

GifRecorder::GifRecorder(QIODevice& device, const World& world, const host::RunTotals& totals, const Registry& registry,
                         Options options, FileObserver observer)
    : m_totals(totals),
      m_registry(registry),
      m_options(std::move(options)),
      m_observer(std::move(observer)),
      m_camera(openingView(world), {m_options.size, m_options.size}, m_options.style),
      m_gif(device, sizeWithCaption(m_camera.size())),
      m_firstStep(world.getStep()),
      m_stride(1 + (std::max<std::int64_t>(m_options.steps.value_or(0) - 1, 0) / (MAX_PICTURES - 1))) {
    shoot(world);
}

void GifRecorder::record(const World& world) {
    if (world.getStep() != m_nextStep) {
        return;
    }
    if (m_options.steps) {
        const double progress =
            static_cast<double>(world.getStep() - m_firstStep) / static_cast<double>(*m_options.steps);
        // The newest shot is always held back, because it may turn out to be the last, which is shown for longer.
        writeIfWithinBudget(m_unwritten.back(), progress);
        m_unwritten.clear();
    }
    shoot(world);
    if (std::ssize(m_unwritten) == MAX_PICTURES || unwrittenBytes() > MAX_KEPT_BYTES) {
        dropEverySecondShot();
    }
}

void GifRecorder::finish(const World& world) {
    if (world.getStep() != m_lastShotStep) {
        shoot(world);
    }
    for (std::size_t index = 0; index + 1 < m_unwritten.size(); ++index) {
        const double progress = static_cast<double>(index + 1) / static_cast<double>(m_unwritten.size());
        host::reportProgress(m_observer, progress);
        writeIfWithinBudget(m_unwritten[index], m_options.steps ? 1 : progress);
    }
    m_gif.add(paint(m_unwritten.back()), LAST_PICTURE_TIME);
    m_gif.finish();
}

void GifRecorder::writeIfWithinBudget(const CaptionedShot& captioned, double progress) {
    const double budget = BYTE_BUDGET * std::max(1.0, std::pow(1.0 * m_options.size / DEFAULT_SIZE, 2));
    const bool isOverBudget = static_cast<double>(m_gif.bytesWritten()) > budget * progress;
    if (isOverBudget && m_gif.bytesWritten() > MIN_BYTE_ALLOWANCE) {
        ++m_picturesSkipped;
        return;
    }
    // This picture also takes the time of the skipped ones, so that the animation keeps its pace.
    const auto shownFor = PICTURE_TIME * (1 + m_picturesSkipped);
    m_picturesSkipped = 0;
    m_gif.add(paint(captioned), shownFor);
}

QImage GifRecorder::paint(const CaptionedShot& captioned) {
    const QImage map = m_camera.paint(captioned.shot, m_observer);
    QImage picture(sizeWithCaption(map.size()), QImage::Format_RGB32);
    picture.fill(BACKDROP);
    const int captionHeight = picture.height() - map.height();
    QPainter(&picture).drawImage((picture.width() - map.width()) / 2, captionHeight, map);
    paintLeaderboard(picture, captioned.leaderboard, {0, 0, picture.width(), captionHeight},
                     captioned.shot.frame.stripes);
    return picture;
}

std::size_t GifRecorder::unwrittenBytes() const {
    std::size_t bytes = 0;
    for (const CaptionedShot& captioned : m_unwritten) {
        const Frame& frame = captioned.shot.frame;
        bytes += static_cast<std::size_t>(frame.ground.sizeInBytes()) + (frame.owners.size() * sizeof(QRgb)) +
                 frame.relief.size() + (frame.marks.size() * sizeof(Mark)) + (frame.figures.size() * sizeof(Figure));
    }
    return bytes;
}

void GifRecorder::shoot(const World& world) {
    m_camera.include(wholeMap(world));
    m_options.names.origins = host::sideOrigins(world);
    const host::Ranking ranking = host::rankSides(world, m_registry, Leaderboard::MAX_ROWS);
    m_unwritten.push_back({m_camera.shoot(world, m_registry, {&m_options.names, &m_totals}),
                           leaderboardOf(world.getStep(), ranking, m_options.names)});
    m_lastShotStep = world.getStep();
    m_nextStep = m_lastShotStep + m_stride;
}

void GifRecorder::dropEverySecondShot() {
    if (m_unwritten.size() % 2 == 0) {
        m_lastShotStep -= m_stride;
    }
    for (std::size_t index = 2; index < m_unwritten.size(); index += 2) {
        m_unwritten[index / 2] = std::move(m_unwritten[index]);
    }
    m_unwritten.resize((m_unwritten.size() + 1) / 2);
    m_stride *= 2;
    m_nextStep = m_lastShotStep + m_stride;
}

}  // namespace gridworld::app
