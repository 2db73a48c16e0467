#pragma once

#include <gridworld/export.h>

#include <typeinfo>

// C++ takes two classes of the same name for one class. That is wrong for plug-ins, whose authors don't know of each
// other: a class that a plug-in defines is that plug-in's own.
namespace gridworld::detail {

/// An address that stands for the program or shared library that holds @p address, or null if none does.
GRIDWORLD_EXPORT const void* libraryOf(const void* address);

/// Notes that @p library, a result of libraryOf(), is a plug-in. Call it before any of its classes is used.
GRIDWORLD_EXPORT void markAsPlugin(const void* library);

/// `one == other`, except that a plug-in's class differs from all classes of other libraries.
bool isSameClass(const std::type_info& one, const std::type_info& other);

}  // namespace gridworld::detail
