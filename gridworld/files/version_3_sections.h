#pragma once

#include "core/world_facts.h"
#include "files/world_source.h"

// The optional sections that version 3 of a saved world adds: its legacy rules, those of side_sections.h, and the
// memory of its chronicle.
namespace gridworld::host {

/// The legacy rules of every world in a file of version 1 or 2.
LegacyRules legacyRulesBeforeVersion3();

QStringList formatVersion3Sections(const detail::WorldFacts& facts);

/// @p facts must have its step already.
void readVersion3Sections(WorldSource& source, detail::WorldFacts& facts);

}  // namespace gridworld::host
