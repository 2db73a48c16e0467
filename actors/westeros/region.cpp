#include "region.h"

using namespace gridworld;

namespace westeros {

int getBorderRow(const Grid& grid) {
    return grid.getShape().getKind().edges == Edges::Open ? 0 : grid.getNumRows() / 2;
}

Region getRegion(const Grid& grid, Location location) {
    return grid.wrap(location).getRow() < getBorderRow(grid) ? Region::North : Region::South;
}

}  // namespace westeros
