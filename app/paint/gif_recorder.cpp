#include "paint/gif_recorder.h"

#include "paint/frame_maker.h"
#include "support/reporting.h"

#include <algorithm>
#include <utility>

namespace gridworld::app {
namespace {

using namespace std::chrono_literals;

constexpr QSize MAX_GIF_SIZE{1000, 1000};
constexpr auto PICTURE_TIME = 100ms;
constexpr auto LAST_PICTURE_TIME = 2000ms;
/// The limit on memory for shots that have not been written yet. A GIF of a large map gets fewer pictures instead.
constexpr std::size_t MAX_KEPT_BYTES = std::size_t{256} * 1024 * 1024;

std::size_t bytesOf(const std::vector<Shot>& shots) {
    std::size_t bytes = 0;
    for (const Shot& shot : shots) {
        bytes += static_cast<std::size_t>(shot.frame.ground.sizeInBytes()) + (shot.frame.owners.size() * sizeof(QRgb)) +
                 (shot.frame.figures.size() * sizeof(Figure));
    }
    return bytes;
}

/// The cells that the first picture shows: the whole map. If that is only a few actors far out on an unbounded grid, it
/// is widened to give them room to move.
CellRect openingView(const World& world) {
    const CellRect cells = wholeMap(world);
    const GridShape& shape = world.getGrid().getShape();
    return cells.grownBy(std::max(std::min(shape.getRows() - cells.rows(), shape.getCols() - cells.cols()) / 2, 0));
}

}  // namespace

GifRecorder::GifRecorder(QIODevice& device, const World& world, const Registry& registry, const Options& options,
                         FileObserver observer)
    : m_registry(registry),
      m_options(options),
      m_observer(std::move(observer)),
      m_camera(options.cells ? *options.cells : openingView(world), MAX_GIF_SIZE, options.style),
      m_gif(device, m_camera.size()),
      m_stride(1 + (std::max<std::int64_t>(options.steps.value_or(0) - 1, 0) / (MAX_PICTURES - 1))) {
    shoot(world);
}

void GifRecorder::record(const World& world) {
    if (world.getStep() != m_nextStep) {
        return;
    }
    if (m_options.steps) {
        // The newest shot is always held back, because it may turn out to be the last, which is shown for longer.
        m_gif.add(m_camera.paint(m_unwritten.back(), m_observer), PICTURE_TIME);
        m_unwritten.clear();
    }
    shoot(world);
    if (std::ssize(m_unwritten) == MAX_PICTURES || bytesOf(m_unwritten) > MAX_KEPT_BYTES) {
        dropEverySecondShot();
    }
}

void GifRecorder::finish(const World& world) {
    if (world.getStep() != m_lastShotStep) {
        shoot(world);
    }
    for (std::size_t index = 0; index < m_unwritten.size(); ++index) {
        detail::reportProgress(m_observer, static_cast<double>(index) / static_cast<double>(m_unwritten.size()));
        m_gif.add(m_camera.paint(m_unwritten[index], m_observer),
                  index + 1 < m_unwritten.size() ? PICTURE_TIME : LAST_PICTURE_TIME);
    }
    m_gif.finish();
}

void GifRecorder::shoot(const World& world) {
    if (!m_options.cells) {
        m_camera.include(wholeMap(world));
    }
    m_unwritten.push_back(m_camera.shoot(world, m_registry));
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
