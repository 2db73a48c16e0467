#pragma once

// Reads and writes the layers of a saved world. docs/files.md describes the format.

#include "files/world_source.h"
#include "ground/ground_map.h"

#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QIODevice>

namespace gridworld::host {

/// Writes the lines of @p store, from `layer` to `end layer`, under the @p name that it is registered by.
void writeLayer(const detail::LayerStore& store, const QString& name, QIODevice& device, const FileObserver& observer);

/// Writes @p ground as one more layer.
/// @throws Error if a kind that it uses isn't registered.
void writeGround(const detail::GroundMap& ground, const Registry& registry, QIODevice& device,
                 const FileObserver& observer);

/// Reads one layer into @p world. If the layer isn't registered, its lines are skipped, and @p source is told.
void readLayer(WorldSource& source, const Registry& registry, World& world);

}  // namespace gridworld::host
