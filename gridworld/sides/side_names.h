#pragma once

#include "core/snapshot.h"

#include <gridworld/world.h>

#include <QString>

#include <cstdint>
#include <map>

// Every side has a name. It is made from the world's seed, unless the user has chosen one.
namespace gridworld::host {

/// The names that the user has chosen. They are saved with the world.
using ChosenSideNames = std::map<Color, QString>;

inline constexpr qsizetype MAX_SIDE_NAME_LENGTH = 40;
inline constexpr std::size_t MAX_CHOSEN_SIDE_NAMES = 10'000;

/// Says that a side is named after the one that it came from, as "East Varn" is.
struct SideOrigin {
    Color parent;
    QString word;  ///< It goes before the parent's name.

    friend bool operator==(const SideOrigin& left, const SideOrigin& right) = default;
};
using SideOrigins = std::map<Color, SideOrigin>;

GRIDWORLD_EXPORT const SideOrigins& sideOrigins(const World& world);
GRIDWORLD_EXPORT const SideOrigins& sideOrigins(const Snapshot& snapshot);

GRIDWORLD_EXPORT const ChosenSideNames& chosenSideNames(const World& world);
GRIDWORLD_EXPORT const ChosenSideNames& chosenSideNames(const Snapshot& snapshot);
GRIDWORLD_EXPORT void setChosenSideNames(World& world, ChosenSideNames names);

/// Adds @p name for @p side to @p names, without any surplus spaces. An empty name removes the side's entry.
/// @throws Error if the name is too long, or there are too many.
GRIDWORLD_EXPORT void chooseSideName(ChosenSideNames& names, Color side, const QString& name);

/// The name of @p side in a world with this @p seed, if the user has chosen none. Saved worlds rely on these names, so
/// they must never change.
///
/// Among the colours of getSideColor(), the first 23 get different initials, links and endings. The first 46 get
/// different stems, the first 529 share at most one of the three parts, and the first 1,536 get different names.
GRIDWORLD_EXPORT QString generatedSideName(std::uint64_t seed, Color side);

/// Takes the place of generatedSideName() in a world with LegacyRule::TwoPartSideNames.
GRIDWORLD_EXPORT QString twoPartSideName(std::uint64_t seed, Color side);

}  // namespace gridworld::host
