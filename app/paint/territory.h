#pragma once

#include "paint/frame.h"

#include <cstdint>
#include <vector>

namespace gridworld::app {

/// Works out which side holds each place on a map. An actor's influence fades with distance, and each place goes to the
/// side with the strongest influence there.
class Territory {
public:
    /// How many cells an actor's influence reaches: for a stronghold, and for any other actor of a side.
    struct Reach {
        int stronghold;
        int unit;
    };
    static constexpr Reach USUAL_REACH{9, 3};
    /// On a map with ground, armies march far from home. Their steps shouldn't make holes in the land that they cross.
    static constexpr Reach REACH_ON_LAND{14, 2};

    /// Makes a map of @p size places, each of which is @p stride cells across.
    /// Claims and walls may also lie up to @p margin places outside it.
    Territory(QSize size, int stride, int margin = 0);

    /// Records an actor of @p side at a place. Its influence reaches @p reach cells.
    void claim(int x, int y, Color side, int reach);

    /// Records a wall, which no influence passes. Walls are ignored if a place stands for several cells.
    void addWall(int x, int y);

    /// Spreads the claims, and returns the colour that holds each place, or Frame::NO_OWNER, row by row.
    std::vector<QRgb> computeOwners();

private:
    /// The top byte is the influence and the low 24 bits are the side's colour, so the greater number is the stronger
    /// claim.
    using Claim = std::int32_t;

    /// @p x and @p y count from the corner of the margin.
    std::size_t indexOf(int x, int y) const;
    void spreadInTheOpen(Claim* row, int way);
    void spreadAmongWalls(Claim* row, int way);

    int m_margin;
    QSize m_size;  ///< It includes the margin.
    int m_stride;
    std::vector<Claim> m_claims;         ///< It has an empty border, so that every place has eight neighbours.
    std::vector<std::uint8_t> m_isWall;  ///< It is laid out like m_claims, or is empty if there are no walls.
};

}  // namespace gridworld::app
