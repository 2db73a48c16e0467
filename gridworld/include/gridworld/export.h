#pragma once

/// @file
/// @cond INTERNAL
/// Symbols are hidden unless one of these macros marks them. They are not for use in other projects.

#include <QtGlobal>

// MinGW would look in the DLL for the constexpr members of an imported class, such as Location::NORTH, and they aren't
// there. Its linker imports everything else without being told.
#ifdef __MINGW32__
#define GRIDWORLD_IMPORT
#else
#define GRIDWORLD_IMPORT Q_DECL_IMPORT
#endif

#ifdef GRIDWORLD_BUILDING_CORE
#define GRIDWORLD_EXPORT Q_DECL_EXPORT
#else
#define GRIDWORLD_EXPORT GRIDWORLD_IMPORT
#endif

#ifdef GRIDWORLD_BUILDING_ACTORS
#define GRIDWORLD_ACTORS_EXPORT Q_DECL_EXPORT
#else
#define GRIDWORLD_ACTORS_EXPORT GRIDWORLD_IMPORT
#endif

#ifdef GRIDWORLD_BUILDING_WINDOW
#define GRIDWORLD_WINDOW_EXPORT Q_DECL_EXPORT
#else
#define GRIDWORLD_WINDOW_EXPORT GRIDWORLD_IMPORT
#endif

/// @endcond
