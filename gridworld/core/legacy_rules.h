#pragma once

#include <gridworld/export.h>
#include <gridworld/world.h>

#include <cstdint>
#include <set>

namespace gridworld::host {

/// A behaviour of an earlier release that has since been corrected. A world that was saved with that release keeps it,
/// so that its past replays and it runs on as it did. A new world has none.
enum class LegacyRule : std::uint8_t {
    LayersOnBlockedGround,  ///< updateCells(), forEachCell() and countCells() include blocked cells.
    SetInsideUpdate,        ///< A set() inside updateCells() is overwritten instead of refused.
    TwoPartSideNames,       ///< Generated names have two parts instead of three.
    NoRecordOfSides,        ///< Fallen sides, and the sides that others came from, are not remembered.
};

using LegacyRules = std::set<LegacyRule>;

GRIDWORLD_EXPORT bool hasLegacyRule(const World& world, LegacyRule rule);

/// Gives @p world today's behaviour in place of @p rule. Call it when the user changes what the rule is about, since
/// there is then no earlier run to keep to.
GRIDWORLD_EXPORT void dropLegacyRule(World& world, LegacyRule rule);

}  // namespace gridworld::host
