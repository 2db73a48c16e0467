#pragma once

#include "recipe/world_recipe.h"

namespace gridworld::app {

/// Returns what @p action does. An Error from it is put down to the command's words, and becomes a UsageError.
template <class Action>
decltype(auto) blamingUsage(Action action) {
    try {
        return action();
    } catch (const Error& error) {
        throw UsageError(error.getMessage());
    }
}

}  // namespace gridworld::app
