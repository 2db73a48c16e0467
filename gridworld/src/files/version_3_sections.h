#pragma once

#include "engine/world_facts.h"
#include "files/world_source.h"

// The optional sections that version 3 of a saved world adds: its legacy rules, and the memory of its chronicle.
namespace gridworld::detail {

/// The legacy rules of every world in a file of version 1 or 2.
LegacyRules legacyRulesBeforeVersion3();

/// Whether a file of an earlier version would not give these @p facts back.
bool needsVersion3(const WorldFacts& facts);

QStringList formatVersion3Sections(const WorldFacts& facts);

/// @p facts must have its step already.
void readVersion3Sections(WorldSource& source, WorldFacts& facts);

}  // namespace gridworld::detail
