#pragma once

#include <gridworld/export.h>

#include <QString>

namespace gridworld::host {

/// A message for the user about the exception that is being handled. Call it inside `catch (...)`: an actor's code may
/// throw anything.
GRIDWORLD_EXPORT QString describeCurrentException();

}  // namespace gridworld::host
