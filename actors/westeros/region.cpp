#include "region.h"

using namespace gridworld;

namespace westeros {

int getBorderRow(const Grid& grid) {
    if (grid.getShape().getKind().edges == Edges::Open) {
        return 0;
    }
    return grid.getNumRows() / 2;
}

Region getRegion(const Grid& grid, Location location) {
    const bool isNorth = grid.wrap(location).getRow() < getBorderRow(grid);
    return isNorth ? Region::North : Region::South;
}

}  // namespace westeros
