#pragma once

#include "files/world_header.h"

// Reading and writing one world. A file holds one, and then any more that make up its past.
namespace gridworld::host {

/// Reads the lines that follow @p header, up to and including `end`.
World readWorldBody(WorldSource& source, const WorldHeader& header, const Registry& registry);

/// The world that a file was saved for, which comes before those of its past.
struct FirstWorld {
    World world;
    int pastWorldCount = 0;  ///< How many worlds follow it in the file.
};

/// Reads the first world of a file. If it has no past, this also checks that the file ends there.
/// @throws Error, with the line, if the world is damaged or needs anything that isn't registered.
FirstWorld readFirstWorld(WorldSource& source, const Registry& registry);

/// Writes the lines from `gridworld` to `end`. The header announces @p pastWorldCount further worlds.
void writeOneWorld(const World& world, int pastWorldCount, QIODevice& device, const Registry& registry,
                   const FileObserver& observer);

}  // namespace gridworld::host
