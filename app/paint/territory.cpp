#include "paint/territory.h"

#include "paint/colors.h"

#include <algorithm>

namespace gridworld::app {
namespace {

constexpr int ONE_INFLUENCE = 1 << 24;
// The influence lost by moving one cell. 7 / 5 is close to the square root of 2, so territories come out round.
constexpr int STRAIGHT_COST = 5;
constexpr int DIAGONAL_COST = 7;
constexpr int MAX_COST = 100;

/// The index at which a pass over @p count places begins. @p way is 1 for forwards, or -1 for backwards.
int startOfPass(int way, int count) {
    return way > 0 ? 0 : count - 1;
}

}  // namespace

Territory::Territory(QSize size, int stride, int margin)
    : m_margin(margin),
      m_size(size + (2 * QSize(margin, margin))),
      m_stride(std::min(stride, MAX_COST)),
      m_claims(indexOf(m_size.width(), m_size.height()) + 1) {}

void Territory::claim(int x, int y, Color side, int reach) {
    Claim& best = m_claims[indexOf(x + m_margin, y + m_margin)];
    best = std::max(best, (reach * STRAIGHT_COST * ONE_INFLUENCE) + static_cast<Claim>(side.getRgb()));
}

void Territory::addWall(int x, int y) {
    if (m_stride == 1) {
        m_isWall.resize(m_claims.size());
        m_isWall[indexOf(x + m_margin, y + m_margin)] = 1;
    }
}

/// Spreads claims into @p row from the row before it, and then along the row. @p way is 1 for down and to the right, or
/// -1 for up and to the left.
void Territory::spreadInTheOpen(Claim* row, int way) {
    const Claim straight = std::min(STRAIGHT_COST * m_stride, MAX_COST) * ONE_INFLUENCE;
    const Claim diagonal = std::min(DIAGONAL_COST * m_stride, MAX_COST) * ONE_INFLUENCE;
    const int width = m_size.width();
    const Claim* const behind = row - (way * (width + 2));
    for (int x = 0; x < width; ++x) {
        row[x] = std::max({row[x], behind[x] - straight, std::max(behind[x - 1], behind[x + 1]) - diagonal});
    }
    for (int x = startOfPass(way, width); x >= 0 && x < width; x += way) {
        row[x] = std::max(row[x], row[x - way] - straight);
    }
}

/// Like spreadInTheOpen(), but a wall takes no claim, and none slips between two walls that touch at a corner.
void Territory::spreadAmongWalls(Claim* row, int way) {
    const int width = m_size.width();
    const int back = way * (width + 2);
    const std::uint8_t* const isWall = &m_isWall[row - m_claims.data()];
    for (int x = startOfPass(way, width); x >= 0 && x < width; x += way) {
        if (isWall[x] != 0) {
            continue;
        }
        row[x] = std::max(row[x], std::max(row[x - back], row[x - way]) - (STRAIGHT_COST * ONE_INFLUENCE));
        for (const int side : {x - 1, x + 1}) {
            if (isWall[side] == 0 || isWall[x - back] == 0) {
                row[x] = std::max(row[x], row[side - back] - (DIAGONAL_COST * ONE_INFLUENCE));
            }
        }
    }
}

std::vector<QRgb> Territory::computeOwners() {
    // One pass down the map and one back up spread each claim as far as it reaches.
    for (const int way : {1, -1}) {
        for (int y = startOfPass(way, m_size.height()); y >= 0 && y < m_size.height(); y += way) {
            Claim* const row = &m_claims[indexOf(0, y)];
            if (m_isWall.empty()) {
                spreadInTheOpen(row, way);
            } else {
                spreadAmongWalls(row, way);
            }
        }
    }

    const int width = m_size.width() - (2 * m_margin);
    const int height = m_size.height() - (2 * m_margin);
    std::vector<QRgb> owners(static_cast<std::size_t>(width) * height);
    auto owner = owners.begin();
    for (int y = 0; y < height; ++y) {
        const Claim* const row = &m_claims[indexOf(m_margin, y + m_margin)];
        owner = std::transform(row, row + width, owner, [](Claim claim) {
            if (claim < ONE_INFLUENCE) {
                return Frame::NO_OWNER;
            }
            return toRgb(Color::fromRgb(static_cast<QRgb>(claim)));
        });
    }
    return owners;
}

std::size_t Territory::indexOf(int x, int y) const {
    return (static_cast<std::size_t>(y + 1) * (m_size.width() + 2)) + x + 1;
}

}  // namespace gridworld::app
