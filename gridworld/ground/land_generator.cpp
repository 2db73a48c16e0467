#include <gridworld/land_generator.h>

#include "ground/land_shapes.h"
#include "text/numbers.h"

#include <gridworld/error.h>
#include <gridworld/world.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace gridworld {
namespace {

using detail::CellValues;
using detail::Districts;
using detail::LandDraft;
using detail::makeNoise;

/// It sets the land's random numbers apart from those of the run.
constexpr std::uint64_t LAND_SEED_OFFSET = 0x6c616e64;

// About how many cells across each feature is.
constexpr int DISTRICT_SIZE = 17;
constexpr double LAKE_SIZE = 10;
constexpr double RANGE_SIZE = 16;
constexpr double WOOD_SIZE = 7;

/// About how much of a continent with bays is then lost to rivers, or as islets.
constexpr double SHARE_OF_RIVERS = 0.06;

struct UsualShares {
    double water;
    double forest;
    double mountains;
};

/// In the order of LandForm.
constexpr std::array USUAL_SHARES{UsualShares{0.45, 0.2, 0.06}, UsualShares{0.42, 0.2, 0.04},
                                  UsualShares{0.06, 0.2, 0.2}};

void checkShare(QStringView what, double share, double greatest) {
    const bool isInRange = share >= 0 && share <= greatest;
    if (!isInRange) {
        throw Error(QStringLiteral("the share of %1 must be from 0 to %2, not %3")
                        .arg(what, host::formatReal(greatest), host::formatReal(share)));
    }
}

/// Turns the plain cells that have the lowest @p values into @p kind, up to @p share of all cells that are not water.
void cover(LandDraft& land, const CellValues& values, LandDraft::Kind kind, double share) {
    std::vector<std::pair<float, int>> plain;
    for (int cell = 0; cell < land.size(); ++cell) {
        host::throwIfCancelled();
        if (land.cells[cell] == LandDraft::Kind::Plain) {
            plain.emplace_back(values[cell], cell);
        }
    }
    const auto dryCells = static_cast<double>(land.size() - std::ranges::count(land.cells, LandDraft::Kind::Water));
    const auto end = plain.begin() + std::min(static_cast<std::ptrdiff_t>(share * dryCells), std::ssize(plain));
    std::ranges::nth_element(plain, end);
    std::for_each(plain.begin(), end, [&](const auto& low) { land.cells[low.second] = kind; });
}

/// Calls `change(height, cellsFromEdge, outwardness)` for each cell, unless the land wraps and so has no edge. The
/// outwardness is 0 in the middle of the map and 1 at its edge.
template <class Change>
void lowerEdges(const LandDraft& land, CellValues& heights, Change change) {
    if (land.wraps) {
        return;
    }
    for (int cell = 0; cell < land.size(); ++cell) {
        const int row = cell / land.cols;
        const int col = cell % land.cols;
        const double y = ((2.0 * row + 1) / land.rows) - 1;
        const double x = ((2.0 * col + 1) / land.cols) - 1;
        const int cellsFromEdge = std::min({row, col, land.rows - 1 - row, land.cols - 1 - col});
        const double outwardness = 1 - ((1 - (x * x)) * (1 - (y * y)));
        heights[cell] = static_cast<float>(change(double{heights[cell]}, cellsFromEdge, outwardness));
    }
}

/// Values that are lowest along winding lines on high ground.
CellValues makeRanges(const LandDraft& land, Random& random, const CellValues& heights, float weightOfHeight) {
    CellValues values = makeNoise(land, random, RANGE_SIZE);
    const CellValues gaps = makeNoise(land, random, RANGE_SIZE);
    for (int cell = 0; cell < land.size(); ++cell) {
        values[cell] = std::abs(values[cell]) + (0.4F * gaps[cell]) - (weightOfHeight * heights[cell]);
    }
    return values;
}

/// The heights of a land that nearly fills the map.
CellValues makeCompactHeights(const LandDraft& land, Random& random) {
    CellValues heights = makeNoise(land, random, std::sqrt(1.0 * land.size()) / 3.5);
    lowerEdges(land, heights, [](double height, int cellsFromEdge, double outwardness) {
        return height - (1.1 * outwardness * outwardness) - (3.0 / ((cellsFromEdge + 1.0) * (cellsFromEdge + 1.0)));
    });
    return heights;
}

/// The heights of a land with capes and bays. The noise has its full strength only in a broad belt round the middle,
/// so that the coast winds but the land stays in one piece.
CellValues makeRuggedHeights(const LandDraft& land, Random& random) {
    CellValues heights = makeNoise(land, random, std::sqrt(1.0 * land.size()) / 5);
    lowerEdges(land, heights, [](double height, int cellsFromEdge, double outwardness) {
        const double roughness = 0.3 + (1.5 * outwardness);
        return (height * roughness) - (1.5 * outwardness) - (5.0 / ((cellsFromEdge + 1.0) * (cellsFromEdge + 1.0)));
    });
    return heights;
}

void shapeContinent(LandDraft& land, Random& random, const LandGenerator& shares) {
    const CellValues heights = shares.hasBays ? makeRuggedHeights(land, random) : makeCompactHeights(land, random);
    double sea = shares.water;
    if (shares.hasBays) {
        sea = std::max(shares.water - SHARE_OF_RIVERS, 0.0) / (1 - SHARE_OF_RIVERS);
    }
    cover(land, heights, LandDraft::Kind::Water, sea);
    cover(land, makeRanges(land, random, heights, 0.2F), LandDraft::Kind::Mountain, shares.mountains);
    detail::addRivers(land, heights);
}

void shapeIslands(LandDraft& land, Random& random, const LandGenerator& shares) {
    const Districts islands(land, random, DISTRICT_SIZE);
    CellValues heights = islands.depths(random);
    lowerEdges(land, heights, [](double height, int cellsFromEdge, double /*outwardness*/) {
        // This is like the smaller of the two, but rounds the corner where they meet.
        return 1 / ((1 / (height + 0.1)) + (1.2 / (cellsFromEdge + 0.2)));
    });
    const CellValues bays = makeNoise(land, random, WOOD_SIZE);
    std::ranges::transform(heights, bays, heights.begin(),
                           [](float height, float bay) { return height * (1 + (0.4F * bay)); });
    cover(land, heights, LandDraft::Kind::Water, shares.water);
    cover(land, makeRanges(land, random, heights, 0.15F), LandDraft::Kind::Mountain, shares.mountains);
    for (const int cell : islands.roads()) {
        detail::clearWay(land, cell);
    }
}

void shapeValleys(LandDraft& land, Random& random, const LandGenerator& shares) {
    const Districts valleys(land, random, DISTRICT_SIZE);
    const CellValues depths = valleys.depths(random);
    CellValues heights = makeNoise(land, random, LAKE_SIZE);
    std::ranges::transform(heights, depths, heights.begin(),
                           [](float height, float depth) { return height - (0.06F * depth); });
    cover(land, heights, LandDraft::Kind::Water, shares.water);
    cover(land, depths, LandDraft::Kind::Mountain, shares.mountains);
    detail::addRivers(land, heights);
    for (const int cell : valleys.roads()) {
        detail::clearWay(land, cell);
    }
}

}  // namespace

LandGenerator::LandGenerator(LandForm landForm)
    : form(landForm),
      water(USUAL_SHARES.at(static_cast<std::size_t>(form)).water),
      forest(USUAL_SHARES.at(static_cast<std::size_t>(form)).forest),
      mountains(USUAL_SHARES.at(static_cast<std::size_t>(form)).mountains) {}

void LandGenerator::fill(World& world) const {
    checkShare(u"water", water, MAX_WATER);
    checkShare(u"forest", forest, 1);
    checkShare(u"mountains", mountains, MAX_MOUNTAINS);
    Grid& grid = world.getGrid();
    const GridShape& shape = grid.getShape();
    LandDraft land{shape.getRows(), shape.getCols(), shape.getKind().edges == Edges::Wrapped};
    Random random(world.getRandom().getSeed() + LAND_SEED_OFFSET);

    // In the order of LandForm.
    const std::array shapers{shapeContinent, shapeIslands, shapeValleys};
    const auto shapeLand = shapers.at(static_cast<std::size_t>(form));
    shapeLand(land, random, *this);
    detail::connectLand(land);
    cover(land, makeNoise(land, random, WOOD_SIZE), LandDraft::Kind::Forest, forest);

    // In the order of LandDraft::Kind.
    const std::array kinds{&GroundKind::PLAIN, &GroundKind::FOREST, &GroundKind::FORD, &GroundKind::WATER,
                           &GroundKind::MOUNTAIN};
    for (int cell = 0; cell < land.size(); ++cell) {
        host::throwIfCancelled();
        grid.setGround({cell / land.cols, cell % land.cols}, *kinds.at(static_cast<std::size_t>(land.cells[cell])));
    }
}

}  // namespace gridworld
