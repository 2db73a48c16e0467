#pragma once

#include <gridworld/export.h>

#include <QString>

#include <string_view>
#include <typeinfo>

namespace gridworld::host {

/// The name of a class as its author wrote it, without namespaces.
GRIDWORLD_EXPORT QString className(const std::type_info& type);

/// Works out className() now, for rememberedClassName().
void rememberClassName(const std::type_info& type);

/// Like className(), but a signal handler may call it. It gives the compiler's own name for a class that has not been
/// remembered.
std::string_view rememberedClassName(const std::type_info& type);

}  // namespace gridworld::host
