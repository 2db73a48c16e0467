#pragma once

#include "host/history.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace gridworld::app {

/// One row of the standings.
struct Standing {
    Color side;
    int actors = 0;
    std::vector<int> byType{};  ///< In the order of Overview::types.
    std::optional<std::int64_t> fellAt{};
};

/// Who is winning, and how it came to that: what the standings, the chart and the chronicle show.
struct Overview {
    static constexpr std::size_t MAX_STANDINGS = 500;

    /// The types that hold a side now, strongholds first.
    QStringList types;
    /// The strongest sides and then the latest to fall, up to MAX_STANDINGS of each.
    std::vector<Standing> standings;
    int sidesLeft = 0;
    int actorsInSides = 0;
    std::vector<detail::SamplePointer> samples;
    std::vector<detail::Milestone> milestones;

    /// The @p most strongest sides that are left, in an order of colour, which holds as their fortunes change.
    std::vector<Color> livingSides(std::size_t most = MAX_STANDINGS) const;
};

Overview takeOverview(const detail::History& history, const Registry& registry);

}  // namespace gridworld::app
