#pragma once

#include "paths/path_query.h"
#include "paths/unreachable_cache.h"

#include <gridworld/path_finder.h>

#include <optional>

namespace gridworld::detail {

/// Answers @p query with an A* search. Among ways of equal length it prefers those that start in @p firstDirection, and
/// those that go straight on. It adds a search that fails to @p unreachable.
std::optional<PathLeg> searchForFirstLeg(const Grid& grid, const PathQuery& query, int firstDirection,
                                         UnreachableCache& unreachable);

}  // namespace gridworld::detail
