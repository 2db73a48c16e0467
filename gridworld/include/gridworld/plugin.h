#pragma once

/// @file
/// How a shared library offers its actors to `--plugin` and to the window's menu.

#include <gridworld/registry.h>

/// @cond INTERNAL
// The programs look for this text in a file before they run any of its code.
#define GRIDWORLD_PLUGIN_MARKER "GridWorld plug-in for version "
#define GRIDWORLD_PLUGIN_VERSION "1.2.0"
/// @endcond

/// Begins the function in which a plug-in adds its types, parameters and scenarios to @p registry, a
/// gridworld::Registry. Write it once, outside any namespace, and build it with CMake's `gridworld_add_plugin`:
/// @code
/// GRIDWORLD_PLUGIN(registry) {
///     registry.add<MyBug>("MyBug");
/// }
/// @endcode
/// The function may be called several times, each time with another registry. A plug-in works only with the
/// version of GridWorld that it was built for.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name in a declaration, not an expression.
#define GRIDWORLD_PLUGIN(registry)                                 \
    extern "C" Q_DECL_EXPORT const char* gridworldPluginMarker() { \
        return GRIDWORLD_PLUGIN_MARKER GRIDWORLD_PLUGIN_VERSION;   \
    }                                                              \
    extern "C" Q_DECL_EXPORT void gridworldRegisterPlugin(gridworld::Registry& registry)
// NOLINTEND(bugprone-macro-parentheses)
