#pragma once

#include "catalog/catalog.h"
#include "history/replay_check.h"
#include "recipe/world_recipe.h"
#include "trials/hidden_state.h"

#include <optional>

// The window's checks for hidden state, which run in a helper process. Each throws Cancelled if its observer
// asks to stop.

namespace gridworld::app {

/// How a world came to be. A helper can be sent only what a file holds, so it builds up the rest again from this.
struct WorldOrigin {
    std::optional<WorldRecipe> recipe{};  ///< What made its start, if that is known.
    std::int64_t stepsTaken = 0;          ///< The steps that it has taken since it was made or opened.
};

/// Finds what would make @p world run differently once it has been saved and opened.
HiddenState findHiddenState(const World& world, const WorldOrigin& origin, const Catalog& catalog,
                            const FileObserver& observer);

/// Says what went differently in a replay, whose code is to blame, and what the cure is.
QString explain(const host::Divergence& divergence, const Catalog& catalog, const FileObserver& observer);

}  // namespace gridworld::app
