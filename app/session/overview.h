#pragma once

#include "host/history.h"
#include "story/titles.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace gridworld::app {

/// One side's row in the Standings panel.
struct Standing {
    Color side;
    int actors = 0;
    std::vector<int> byType{};  ///< Its number of actors of each type, in the order of Overview::types.
    int trend = 0;              ///< How many actors it has gained in about the last Overview::TREND_STEPS steps.
    detail::SideTotals totals{};

    /// The step at which the side fell. It is unset while the side has actors.
    std::optional<std::int64_t> fellAt() const { return actors == 0 ? totals.endStep : std::nullopt; }
};

/// The state and history of the contest between sides, as the panels show it.
///
/// A world with no sides is described by its types instead. Each type then takes the place of a side, with a colour and
/// a name that are made up for it.
struct Overview {
    static constexpr std::size_t MAX_STANDINGS = 500;
    static constexpr std::int64_t TREND_STEPS = 50;

    std::int64_t step = 0;
    bool countsTypes = false;  ///< Whether the types take the place of sides.
    SideNames names;
    QStringList families;  ///< What familiesIn() gives.

    /// The types that have actors in a side now, strongholds first. If countsTypes is set, there is one for each
    /// standing.
    QStringList types;
    int strongholdTypes = 0;  ///< How many of those are strongholds.
    /// The strongest living sides, and then the sides that fell most recently, up to MAX_STANDINGS of each.
    std::vector<Standing> standings;
    int sidesLeft = 0;
    int actorsInSides = 0;
    /// The step since which no side's share has changed much, if that is long ago.
    std::optional<std::int64_t> stalemateSince;

    /// The measures and variables at the present step.
    std::vector<detail::MeasureValue> measures;

    // These three cover the whole timeline, including any steps after the present one.
    std::vector<detail::SamplePointer> samples;
    std::vector<detail::ChronicleEntry> chronicle;
    std::vector<detail::ChronicleEntry> edits;  ///< The entries for edits that were made after the first step.

    std::vector<detail::Speech> speeches;  ///< The latest on the whole timeline, by step.

    /// Returns the strongest living sides, up to @p most of them. They are sorted by colour, so that their order stays
    /// the same as their strengths change.
    std::vector<Color> livingSides(std::size_t most = MAX_STANDINGS) const;
};

Overview takeOverview(const detail::History& history, const Registry& registry, SideNames names);

}  // namespace gridworld::app
