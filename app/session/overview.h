#pragma once

#include "catalog/catalog.h"
#include "core/histogram.h"
#include "history/history.h"
#include "story/titles.h"

#include <QHash>
#include <QRgb>
#include <QStringList>

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace gridworld::app {

/// One row of the Standings panel, for a side or a type.
struct Standing {
    host::Series series;
    int actors = 0;
    std::vector<int> byType{};  ///< Its number of actors of each type, in the order of Overview::types.
    int trend = 0;  ///< How much of its amount() it has gained in about the last Overview::TREND_STEPS steps.
    host::SideTotals totals{};
    std::optional<double> land{};  ///< Its percentage of the land, if the sides go by that.

    /// The number that it is ranked by.
    double amount() const { return land.value_or(actors); }

    /// Call it only on a row that stands for a side.
    Color side() const { return series.side.value(); }
    /// The step at which the side fell. It is unset while the side has actors.
    std::optional<std::int64_t> fellAt() const {
        if (actors != 0) {
            return std::nullopt;
        }
        return totals.endStep;
    }
};

/// The state and history of the contest between sides, as the panels show it.
///
/// A world that has never had a side is described by the counts of its types instead.
struct Overview {
    static constexpr std::size_t MAX_STANDINGS = 500;
    static constexpr std::int64_t TREND_STEPS = 50;

    std::int64_t step = 0;
    bool hasSides = true;
    bool isByLand = false;  ///< Whether the standings go by land. See host::Ranking.
    /// Whether the samples are percentages. They are if any went by land, and the others are then shares of the actors.
    bool hasShareSamples = false;
    SideNames names;
    QStringList families;  ///< The families that have actors or phases in the world, the largest first.

    /// The types that have actors in a side now, strongholds first. Without sides, there is one for each standing.
    QStringList types;
    int strongholdTypes = 0;  ///< How many of `types` are strongholds.
    /// The strongest living sides, and then the sides that fell most recently, up to MAX_STANDINGS of each.
    std::vector<Standing> standings;
    int sidesLeft = 0;
    QHash<QRgb, QRgb> stripes;         ///< See stripesOf().
    std::optional<Color> foeOfLeague;  ///< The strongest side outside the league, if there is a league.
    bool areAllAllied = false;         ///< Whether the sides that are left are all in one alliance.
    int actorsInSides = 0;
    /// The step since which no side's share has changed much, if that is long ago.
    std::optional<std::int64_t> stalemateSince;

    /// The measures and variables at the present step. In a war, GridWorld's own variables are left out.
    host::SeriesValues measures;
    QStringList shares;  ///< The names of the measures that are shown as percentages.

    struct Distribution {
        QString name;
        host::Histogram histogram;  ///< It is empty if the user's code threw.
    };
    std::vector<Distribution> distributions;  ///< At the present step.

    struct TypeLook {
        QString name;
        Color color;
    };
    /// The name and the colour of each type's series, if there are no sides.
    std::map<host::Series, TypeLook> typeLooks;

    // The samples, the chronicle and the edits cover the whole timeline, including any steps after the present one.
    std::vector<host::SamplePointer> samples;
    std::vector<host::ChronicleEntry> chronicle;
    std::vector<host::ChronicleEntry> edits;  ///< The entries for edits that were made after the first step.

    std::vector<host::Speech> speeches;  ///< The latest speeches on the whole timeline, in order of step.

    std::optional<host::OtherFuture> otherFuture;

    /// Removes the samples and the chronicle's entries that come after the present step.
    void dropFuture();

    /// The living sides, as a leaderboard shows them.
    host::Ranking ranking() const;

    /// Whether the standings and the chart show @p series. They show sides or, if there are none, types.
    bool isCounted(const host::Series& series) const;
    /// The values in @p sample that pass isCounted(), largest first.
    std::span<const host::SeriesValue> countsIn(const host::Sample& sample) const;
    /// @p series must pass isCounted().
    QString titleOfSeries(const host::Series& series) const;
    Color colorOfSeries(const host::Series& series) const;

    QString textOfMeasure(const QString& name, std::optional<double> value) const {
        return plainMeasure(value, shares.contains(name));
    }

    /// Returns the strongest living sides, up to @p most of them. They are sorted by colour, so that their order stays
    /// the same as their strengths change.
    std::vector<Color> livingSides(std::size_t most = MAX_STANDINGS) const;
};

Overview takeOverview(const host::History& history, const Catalog& catalog, SideNames names);

}  // namespace gridworld::app
