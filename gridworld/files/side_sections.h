#pragma once

#include "files/world_source.h"
#include "sides/side_facts.h"

// The optional sections of a saved world that hold its alliances, its league, its fallen sides and its sides' origins.

namespace gridworld::host {

QStringList formatSideSections(const detail::SideFacts& facts);
void readSideSections(WorldSource& source, detail::SideFacts& facts);

}  // namespace gridworld::host
