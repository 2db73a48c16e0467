#pragma once

#include <gridworld/world.h>

#include <map>
#include <vector>

namespace gridworld::host {

/// Says which sides of a world are at peace with each other. It may name sides that have no actors.
///
/// An *alliance* lasts until it is ended, and its sides win together. The *league* only keeps its sides from fighting.
/// A *team* is all the sides that are joined by either.
class GRIDWORLD_EXPORT Alliances {
public:
    using Sides = std::vector<Color>;

    Alliances() = default;
    /// No side may be in two of @p alliances.
    Alliances(std::vector<Sides> alliances, Sides league);

    bool isEmpty() const { return m_teams.empty(); }
    const std::vector<Sides>& alliances() const { return m_alliances; }
    const Sides& league() const { return m_league; }

    /// The sides of the alliance of @p side, in the order in which they joined, or else just @p side.
    Sides allianceOf(Color side) const;
    /// The first of allianceOf().
    Color founderOf(Color side) const;
    /// A colour that is the same for two sides only if they are in one team.
    Color teamOf(Color side) const;

    /// These alliances, with those of @p one and @p other made into one.
    Alliances joined(Color one, Color other) const;
    /// These alliances, with @p side in none. It stays in the league.
    Alliances without(Color side) const;
    /// These alliances and this league, with @p to in the place of @p from.
    Alliances recolored(Color from, Color to) const;

private:
    std::vector<Sides> m_alliances;
    Sides m_league;
    std::map<Color, std::size_t> m_allianceOfSide;
    std::map<Color, Color> m_teams;
};

GRIDWORLD_EXPORT const Alliances& alliancesOf(const World& world);
GRIDWORLD_EXPORT void setAlliances(World& world, Alliances alliances);

}  // namespace gridworld::host
