#pragma once

#include <gridworld/files.h>

#include <cstdint>

// How readers and writers tell their caller of progress, warnings and errors.
namespace gridworld::host {

/// @throws Cancelled if the observer asks to stop.
GRIDWORLD_EXPORT void reportProgress(const FileObserver& observer, double done);

GRIDWORLD_EXPORT void reportWarning(const FileObserver& observer, const QString& message);

/// Returns text such as "battle.csv, line 3: ", followed by @p cause.
QString atLine(const QString& fileName, std::int64_t line, const QString& cause);

/// Call it inside `catch (...)`. It rethrows Cancelled unchanged, and anything else as an Error whose message comes
/// from atLine().
[[noreturn]] GRIDWORLD_EXPORT void rethrowAtLine(const QString& fileName, std::int64_t line);

}  // namespace gridworld::host
