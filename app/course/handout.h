#pragma once

#include "course/exercise.h"

namespace gridworld::app {

/// Writes what students get into @p folder: a project with the task, the starter files, and the cases that aren't
/// hidden.
/// @param traces The solution's, for each of the exercise's cases.
/// @throws Error if a file exists already, or can't be written. Nothing is then left behind.
void writeHandout(const Exercise& exercise, const std::vector<QByteArray>& traces, const QString& folder);

}  // namespace gridworld::app
