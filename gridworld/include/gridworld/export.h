#pragma once

/// @file
/// @cond INTERNAL
/// Symbols are hidden unless one of these macros marks them. They are not for use in other projects.

#include <QtGlobal>

#ifdef GRIDWORLD_BUILDING_CORE
#define GRIDWORLD_EXPORT Q_DECL_EXPORT
#else
#define GRIDWORLD_EXPORT Q_DECL_IMPORT
#endif

#ifdef GRIDWORLD_BUILDING_ACTORS
#define GRIDWORLD_ACTORS_EXPORT Q_DECL_EXPORT
#else
#define GRIDWORLD_ACTORS_EXPORT Q_DECL_IMPORT
#endif

#ifdef GRIDWORLD_BUILDING_WINDOW
#define GRIDWORLD_WINDOW_EXPORT Q_DECL_EXPORT
#else
#define GRIDWORLD_WINDOW_EXPORT Q_DECL_IMPORT
#endif

/// @endcond
