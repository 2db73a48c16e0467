#pragma once

// Reads and writes the layers of a saved world. docs/files.md describes the format.

#include "files/world_source.h"

#include <gridworld/files.h>
#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QIODevice>

namespace gridworld::detail {

/// Writes the lines of @p store, from `layer` to `end layer`, under the @p name that it is registered by.
void writeLayer(const LayerStore& store, const QString& name, QIODevice& device, const FileObserver& observer);

/// Reads those lines into @p world. If the layer isn't registered, they are skipped, and @p source is told.
void readLayer(WorldSource& source, const Registry& registry, World& world);

}  // namespace gridworld::detail
