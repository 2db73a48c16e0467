#include <gridworld/grid_shape.h>

#include "text/numbers.h"

#include <gridworld/error.h>
#include <gridworld/limits.h>

namespace gridworld {

GridStorage::~GridStorage() = default;

GridKind GridKind::bounded() {
    return {QStringLiteral("bounded"), Edges::Walls};
}

GridKind GridKind::torus() {
    return {QStringLiteral("torus"), Edges::Wrapped};
}

GridKind GridKind::unbounded() {
    return {QStringLiteral("unbounded"), Edges::Open};
}

GridShape::GridShape(GridKind kind, int rows, int cols) : m_kind(std::move(kind)), m_rows(rows), m_cols(cols) {
    if (rows < 1 || cols < 1) {
        throw Error(QStringLiteral("a grid needs at least 1 row and 1 column, not %1 by %2").arg(rows).arg(cols));
    }
    if (std::int64_t{rows} * cols > limits::MAX_CELLS) {
        throw Error(QStringLiteral("a grid of %1 by %2 is past the limit of %3 cells")
                        .arg(rows)
                        .arg(cols)
                        .arg(host::formatCount(limits::MAX_CELLS)));
    }
}

}  // namespace gridworld
