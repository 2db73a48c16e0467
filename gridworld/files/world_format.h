#pragma once

#include "files/world_header.h"

// Reading and writing one world. A file holds one, and then any more that make up its past.
namespace gridworld::host {

/// Reads the lines that follow @p header, up to and including `end`.
World readWorldBody(WorldSource& source, const WorldHeader& header, const Registry& registry);

/// Writes the lines from `gridworld` to `end`. The header announces @p pastWorldCount further worlds.
void writeOneWorld(const World& world, int pastWorldCount, QIODevice& device, const Registry& registry,
                   const FileObserver& observer);

}  // namespace gridworld::host
