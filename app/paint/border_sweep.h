#pragma once

#include "paint/frame.h"

#include <optional>
#include <vector>

namespace gridworld::app {

/// Makes land change hands gradually. The new owner's colour spreads from its old border, and from its strongholds.
class BorderSweep {
public:
    /// Moves the borders toward those of @p frame, as far as they go in @p seconds. With no time, they jump there.
    /// @return The owners to show, in place of Frame::owners.
    const std::vector<QRgb>& advance(const Frame& frame, std::optional<double> seconds);

    /// Whether the borders have yet to reach those of the last frame.
    bool isMoving() const { return m_isMoving; }

private:
    void spreadByOneCell(const Frame& frame);

    std::vector<QRgb> m_shown;
    CellRect m_cells;
    double m_spareSeconds = 0;
    bool m_isMoving = false;
};

}  // namespace gridworld::app
