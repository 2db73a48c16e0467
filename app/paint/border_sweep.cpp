#include "paint/border_sweep.h"

namespace gridworld::app {
namespace {

constexpr double SECONDS_PER_CELL = 0.07;

}  // namespace

const std::vector<QRgb>& BorderSweep::advance(const Frame& frame, std::optional<double> seconds) {
    if (!seconds || m_cells != frame.cells || m_shown.size() != frame.owners.size()) {
        m_shown = frame.owners;
        m_cells = frame.cells;
    }
    // A change that has just come gets none of the time before it.
    m_spareSeconds = m_isMoving ? m_spareSeconds + seconds.value_or(0) : SECONDS_PER_CELL;
    while (m_spareSeconds >= SECONDS_PER_CELL && m_shown != frame.owners) {
        spreadByOneCell(frame);
        m_spareSeconds -= SECONDS_PER_CELL;
    }
    m_isMoving = m_shown != frame.owners;
    return m_shown;
}

void BorderSweep::spreadByOneCell(const Frame& frame) {
    const auto width = static_cast<std::size_t>(frame.ground.width());
    const std::vector<QRgb> before = m_shown;
    for (std::size_t index = 0; index < before.size(); ++index) {
        const QRgb owner = frame.owners[index];
        const std::size_t x = index % width;
        const bool isBesideOwner = (x > 0 && before[index - 1] == owner) ||
                                   (x + 1 < width && before[index + 1] == owner) ||
                                   (index >= width && before[index - width] == owner) ||
                                   (index + width < before.size() && before[index + width] == owner);
        if (isBesideOwner || owner == Frame::NO_OWNER) {
            m_shown[index] = owner;
        }
    }

    for (const Figure& figure : frame.figures) {
        if (figure.isStronghold) {
            const QPoint place = frame.pixelOf(figure.cell);
            const std::size_t index = (place.y() * width) + place.x();
            m_shown[index] = frame.owners[index];
        }
    }

    // What is left is cut off from its new owner, as an island is.
    if (m_shown == before) {
        m_shown = frame.owners;
    }
}

}  // namespace gridworld::app
