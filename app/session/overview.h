#pragma once

#include "host/history.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace gridworld::app {

/// One side's row in the Standings panel.
struct Standing {
    Color side;
    int actors = 0;
    std::vector<int> byType{};  ///< Its number of actors of each type, in the order of Overview::types.
    /// The step at which the side fell. It is unset while the side has actors.
    std::optional<std::int64_t> fellAt{};
};

/// The state and history of the contest between sides, as the Standings, Chart and Chronicle panels show it.
struct Overview {
    static constexpr std::size_t MAX_STANDINGS = 500;

    /// The types that have actors in a side now, strongholds first.
    QStringList types;
    /// The strongest living sides, and then the sides that fell most recently, up to MAX_STANDINGS of each.
    std::vector<Standing> standings;
    int sidesLeft = 0;
    int actorsInSides = 0;
    std::vector<detail::SamplePointer> samples;
    std::vector<detail::Milestone> milestones;

    /// Returns the strongest living sides, up to @p most of them. They are sorted by colour, so that their order stays
    /// the same as their strengths change.
    std::vector<Color> livingSides(std::size_t most = MAX_STANDINGS) const;
};

Overview takeOverview(const detail::History& history, const Registry& registry);

}  // namespace gridworld::app
