#pragma once

#include "paint/frame.h"

#include <cstdint>
#include <vector>

namespace gridworld::app {

/// Works out which side holds each place on a map. An actor's influence fades with distance, and a place goes
/// to whoever has most there.
class Territory {
public:
    /// How far, in cells, the influence of a stronghold and of any other holder of a side reaches.
    static constexpr int STRONGHOLD_REACH = 9;
    static constexpr int UNIT_REACH = 3;

    /// A map of @p size places, each @p stride cells across.
    Territory(QSize size, int stride);

    void claim(int x, int y, Color side, int reach);

    /// The owner of each place by row, or Frame::NO_OWNER.
    std::vector<QRgb> settle();

private:
    /// The influence above the colour, so that the greater number is the stronger claim.
    using Claim = std::int32_t;

    std::size_t indexOf(int x, int y) const;

    QSize m_size;
    int m_stride;
    std::vector<Claim> m_claims;  ///< With an empty border, so that every place has all its neighbours.
};

}  // namespace gridworld::app
