#include "terrain.h"

#include "region.h"

#include <gridworld/random.h>

#include <array>

using namespace gridworld;

namespace westeros {
namespace {

constexpr std::array SNOW{Color::fromRgb(0xfafdff), Color::fromRgb(0xf6fafe), Color::fromRgb(0xf1f7fd)};
constexpr std::array GRASS{Color::fromRgb(0xb5da86), Color::fromRgb(0xb0d680), Color::fromRgb(0xaad27b)};

/// A generator that always gives the same numbers for @p cell.
Random randomFor(Location cell) {
    return Random((static_cast<std::uint64_t>(cell.getRow()) << 32U) + static_cast<std::uint32_t>(cell.getCol()));
}

Color groundAt(const Grid& grid, Location cell) {
    const int shade = randomFor(cell).nextInt(SNOW.size());
    if (getRegion(grid, cell) == Region::North) {
        return SNOW.at(shade);
    }
    return GRASS.at(shade);
}

QString sceneryAt(const Grid& grid, Location cell) {
    const bool isNorth = getRegion(grid, cell) == Region::North;
    const int kind = randomFor(cell).nextInt(100) % 10;
    if (kind == 0 && isNorth) {
        return QStringLiteral(":/gridworld/sprites/snowflake.svg");
    }
    if (kind == 1 && isNorth) {
        return QStringLiteral(":/gridworld/sprites/snowdrift.svg");
    }
    if (kind <= 1) {
        return QStringLiteral(":/gridworld/sprites/grass.svg");
    }
    return {};
}

}  // namespace

Terrain makeTerrain() {
    return {TERRAIN, "The snowy north and the grassy south.", groundAt, sceneryAt};
}

}  // namespace westeros
