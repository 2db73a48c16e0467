#pragma once

#include <gridworld/export.h>

#include <typeinfo>

// C++ treats two classes with the same name as one class. That is wrong for plug-ins, because two authors may pick the
// same name. These functions keep the classes of different plug-ins apart.
namespace gridworld::host {

/// Identifies the program or shared library that contains @p address. Returns null if none contains it.
GRIDWORLD_EXPORT const void* libraryOf(const void* address);

/// Notes that @p library, a result of libraryOf(), is a plug-in. Call it before any of its classes is used.
GRIDWORLD_EXPORT void markAsPlugin(const void* library);

/// Like `one == other`, except that a class defined in a plug-in never equals a class from another library.
bool isSameClass(const std::type_info& one, const std::type_info& other);

}  // namespace gridworld::host
