#pragma once

#include "core/world_facts.h"
#include "files/world_source.h"

#include <optional>

// Reads and writes the lines of a saved world that come before its actors.
namespace gridworld::host {

struct WorldHeader {
    std::optional<GridShape> shape;  ///< Unset if its kind isn't registered.
    detail::WorldFacts facts;
    std::uint64_t lastHandle = 0;
    Random random{0};
    Parameters parameters;
    int pastWorldCount = 0;  ///< How many worlds follow this one in the file, as its past.
    int layerCount = 0;      ///< How many layers follow the actors.
    int actorCount = 0;
};

/// @throws Error if the result couldn't be read back with @p registry.
QByteArray formatWorldHeader(const World& world, const Registry& registry, int pastWorldCount);

/// Takes `gridworld N` from a file's first line.
/// @throws Error if that is not how the line begins.
std::uint64_t takeWorldVersion(Words& words);

/// Reads the header. It allocates nothing large, so a file that is past a limit is refused at once.
WorldHeader readWorldHeader(WorldSource& source, const Registry& registry);

}  // namespace gridworld::host
