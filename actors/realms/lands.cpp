#include "lands.h"

#include <algorithm>

using namespace gridworld;

namespace realms {

std::vector<Piece> findPieces(const CellNumbers& cells, std::vector<bool> isIncluded) {
    std::vector<Piece> pieces;
    const auto take = [&](int cell, bool /*isDiagonal*/) {
        if (isIncluded[cell]) {
            isIncluded[cell] = false;
            pieces.back().push_back(cell);
        }
    };
    for (int start = 0; start < cells.count(); ++start) {
        if (!isIncluded[start]) {
            continue;
        }
        const Piece& piece = pieces.emplace_back();
        take(start, false);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
        for (std::size_t next = 0; next < piece.size(); ++next) {
            cells.forEachNeighbor(piece[next], take);
        }
    }
    return pieces;
}

std::vector<bool> findWalkable(const CellNumbers& cells) {
    std::vector<bool> isWalkable(cells.count());
    for (int cell = 0; cell < cells.count(); ++cell) {
        isWalkable[cell] = cells.grid().isValid(cells.cellOf(cell));
    }
    return isWalkable;
}

std::vector<Location> findMainland(const Grid& grid) {
    const CellNumbers cells(grid);
    const std::vector<Piece> pieces = findPieces(cells, findWalkable(cells));
    std::vector<Location> mainland;
    if (!pieces.empty()) {
        for (const int cell : *std::ranges::max_element(pieces, {}, &Piece::size)) {
            mainland.push_back(cells.cellOf(cell));
        }
    }
    return mainland;
}

}  // namespace realms
