#pragma once

#include <gridworld/export.h>

#include <QString>

#include <optional>

// Paths that stand for something other than a file of their own.
namespace gridworld::detail {

inline constexpr int STANDARD_OUTPUT_DESCRIPTOR = 1;

/// The open descriptor that a path such as /dev/stdout or /dev/fd/3 stands for.
GRIDWORLD_EXPORT std::optional<int> descriptorOf(const QString& path);

/// Whether @p path is a device, a pipe or a descriptor, and so must not be replaced, emptied or read twice.
/// That holds even for a descriptor that a shell has pointed at a regular file.
GRIDWORLD_EXPORT bool isStream(const QString& path);

}  // namespace gridworld::detail
