#pragma once

#include <gridworld/export.h>

#include <QString>

#include <typeinfo>

namespace gridworld::detail {

/// The name of a class as its author wrote it, without namespaces.
GRIDWORLD_EXPORT QString className(const std::type_info& type);

}  // namespace gridworld::detail
