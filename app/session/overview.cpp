#include "session/overview.h"

#include "catalog/catalog.h"
#include "core/measures.h"
#include "paint/stripes.h"
#include "sides/alliances.h"
#include "sides/ranking.h"
#include "sides/side_colors.h"
#include "text/named_lists.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace gridworld::app {
namespace {

using namespace host;

/// A contest is a stalemate when, for this many steps, the leader's share has stayed this close to what it is now.
constexpr std::int64_t STALEMATE_STEPS = 600;
constexpr double STALEMATE_SHARE_CHANGE = 0.05;
/// The strongholds that one side takes from another within this many steps share an entry in the chronicle.
constexpr std::int64_t CAMPAIGN_STEPS = 100;

/// The types that get a column in the standings, which are those with actors in a side. Strongholds come first, then
/// the others in order of registration, and unregistered types last.
QStringList columnTypes(const SeriesValues& counts, const Registry& registry) {
    QStringList names;
    for (const auto& [series, count] : counts) {
        if (series.side) {
            names.append(typeName(*series.type, registry));
        }
    }
    names.removeDuplicates();
    std::ranges::sort(names, {}, [&](const QString& name) {
        const auto type = std::ranges::find(registry.getTypes(), name, &ActorType::getName);
        const bool isStronghold = type != registry.getTypes().end() && type->isStronghold();
        const auto position = type - registry.getTypes().begin();
        return std::tuple(!isStronghold, position, name);
    });
    return names;
}

void addLiving(Overview& overview, const World& world, const Registry& registry) {
    const SeriesValues counts = countBySideAndType(world, registry);
    overview.types = columnTypes(counts, registry);
    overview.strongholdTypes = static_cast<int>(std::ranges::count_if(overview.types, [&](const QString& name) {
        const ActorType* const type = registry.findType(name);
        return type != nullptr && type->isStronghold();
    }));
    const auto sideOf = [](const SeriesValue& count) { return count.series.side; };
    const Ranking ranking = rankSides(world, registry, Overview::MAX_STANDINGS);
    overview.isByLand = ranking.isByLand;
    for (const SeriesValue& strength : ranking.sides) {
        Standing standing{strength.series, world.countOfSide(strength.side()), std::vector<int>(overview.types.size())};
        if (ranking.isByLand) {
            standing.land = strength.value;
        }
        auto count = std::ranges::lower_bound(counts, strength.series.side, {}, sideOf);
        for (; count != counts.end() && count->series.side == strength.series.side; ++count) {
            standing.byType[overview.types.indexOf(typeName(*count->series.type, registry))] += count->count();
        }
        overview.standings.push_back(std::move(standing));
    }
    const std::vector<Color> sides = world.getSides();
    const Alliances& alliances = alliancesOf(world);
    overview.areAllAllied = std::ranges::all_of(
        sides, [&](Color side) { return alliances.founderOf(side) == alliances.founderOf(sides.front()); });
    overview.stripes = stripesOf(world);
    const auto foe = std::ranges::find_if(overview.standings, [&](const Standing& standing) {
        return !std::ranges::binary_search(alliances.league(), standing.side());
    });
    if (!alliances.league().empty() && foe != overview.standings.end()) {
        overview.foeOfLeague = foe->side();
    }

    std::optional<Color> previous;
    for (const SeriesValue& count : counts) {
        if (count.series.side) {
            overview.actorsInSides += count.count();
        }
        if (count.series.side != previous) {
            ++overview.sidesLeft;
        }
        previous = count.series.side;
    }
}

void addFallen(Overview& overview, const World& world, const RunTotals& totals) {
    std::vector<std::pair<std::int64_t, Color>> fallen;
    for (const auto& [rgb, ofSide] : totals.bySide) {
        const Color side = Color::fromRgb(rgb);
        if (ofSide.endStep && world.countOfSide(side) == 0) {
            fallen.emplace_back(*ofSide.endStep, side);
        }
    }
    const std::size_t shown = std::min(fallen.size(), Overview::MAX_STANDINGS);
    std::partial_sort(fallen.begin(), fallen.begin() + static_cast<std::ptrdiff_t>(shown), fallen.end(),
                      std::greater());
    fallen.resize(shown);
    for (const auto& [endStep, side] : fallen) {
        overview.standings.push_back({{.side = side}, 0, std::vector<int>(overview.types.size())});
    }
}

/// The colour that a type's actors usually have, unless an earlier type has taken it.
Color colorForType(const QString& name, const Overview& overview, const Catalog& catalog) {
    const auto isTaken = [&](Color color) {
        return std::ranges::any_of(overview.typeLooks, [&](const auto& look) { return look.second.color == color; });
    };
    const Catalog::Entry* const entry = catalog.find(name);
    if (entry != nullptr && !isTaken(entry->color)) {
        return entry->color;
    }
    return firstFreeSideColor(isTaken);
}

/// Gives out colours in order of first appearance, so that a type keeps its colour as the run goes on.
void addTypeLooks(Overview& overview, const Catalog& catalog) {
    const Registry& registry = catalog.registry();
    for (const SamplePointer& sample : overview.samples) {
        std::map<QString, Series> newTypes;
        const auto note = [&](const Series& series) {
            if (overview.isCounted(series) && !overview.typeLooks.contains(series)) {
                newTypes[typeName(*series.type, registry)] = series;
            }
        };
        for (const auto& [series, count] : sample->counts) {
            note(series);
        }
        for (const auto& [series, range] : sample->skipped.ranges) {
            note(series);
        }
        for (const auto& [name, series] : newTypes) {
            const Color color = colorForType(name, overview, catalog);
            overview.typeLooks[series] = {name, color};
        }
    }
}

void addTypes(Overview& overview, const Sample& present) {
    for (const SeriesValue& count : present.counts) {
        overview.standings.push_back({count.series, count.count()});
        overview.types << overview.typeLooks.at(count.series).name;
        overview.actorsInSides += count.count();
    }
}

void addMeasures(Overview& overview, const Sample& present, const Registry& registry) {
    for (const SeriesValue& measure : present.measures) {
        const QString& name = *measure.series.measure;
        const auto* const variable = findNamed(registry.getVariables(), name);
        const bool isBookkeeping = overview.hasSides && variable != nullptr && variable->isBuiltIn();
        if (!isBookkeeping) {
            overview.measures.push_back(measure);
        }
        if (isShare(name, registry)) {
            overview.shares << name;
        }
    }
}

void addDistributions(Overview& overview, const World& world, const Registry& registry) {
    for (const WorldDistribution& distribution : distributionsOf(world, registry)) {
        try {
            overview.distributions.push_back({distribution.name, readDistribution(distribution, world)});
        } catch (const Error&) {
            overview.distributions.push_back({distribution.name, {}});
        }
    }
}

void addTrends(Overview& overview) {
    const std::vector<SamplePointer>& samples = overview.samples;
    auto then = std::ranges::upper_bound(samples, overview.step - Overview::TREND_STEPS, {}, &Sample::step);
    // `then` is the first sample after the wanted step. The one before it is better, unless steps between the two have
    // not been sampled yet.
    if (then != samples.begin() && (then == samples.end() || (*then)->follows(**(then - 1)))) {
        --then;
    }
    if ((*then)->isByLand != overview.isByLand) {
        return;
    }
    for (Standing& standing : overview.standings) {
        if (const std::optional<double> earlier = (*then)->valueOf(standing.series)) {
            standing.trend = qRound(standing.amount() - *earlier);
        }
    }
}

double shareIn(std::span<const SeriesValue> counts, const Series& series) {
    double all = 0;
    double own = 0;
    for (const SeriesValue& count : counts) {
        all += count.amount();
        if (count.series == series) {
            own = count.amount();
        }
    }
    if (all > 0) {
        return own / all;
    }
    return 0;
}

/// Turns the counts of actors in @p samples into percentages, so that they can share a chart with shares of the land.
void convertToShares(std::vector<SamplePointer>& samples) {
    for (SamplePointer& sample : samples) {
        if (sample->isByLand || !sample->hasSides()) {
            continue;
        }
        auto converted = std::make_shared<Sample>(*sample);
        for (SeriesValue& side : converted->counts) {
            side.value = 100 * shareIn(sample->counts, side.series);
        }
        std::erase_if(converted->skipped.ranges, [](const auto& range) { return range.first.side.has_value(); });
        sample = std::move(converted);
    }
}

std::optional<std::int64_t> findStalemate(const Overview& overview) {
    const Series& leader = overview.standings.front().series;
    auto sample = std::ranges::lower_bound(overview.samples, overview.step, {}, &Sample::step);
    const std::span<const SeriesValue> now = overview.countsIn(**sample);
    const auto isMuchTheSame = [&](const Sample& earlier) {
        const std::span<const SeriesValue> then = overview.countsIn(earlier);
        const double change = std::abs(shareIn(then, leader) - shareIn(now, leader));
        return then.size() == now.size() && change <= STALEMATE_SHARE_CHANGE;
    };
    while (sample != overview.samples.begin()) {
        const Sample& earlier = **(sample - 1);
        if (!(*sample)->follows(earlier) || !isMuchTheSame(earlier)) {
            break;
        }
        --sample;
    }
    if (overview.step - (*sample)->step < STALEMATE_STEPS) {
        return std::nullopt;
    }
    return (*sample)->step;
}

/// An entry never spans the @p present, since it would then tell of things that have not happened yet.
bool isSameCampaign(std::int64_t firstStep, std::int64_t step, std::int64_t present) {
    const bool spansPresent = firstStep <= present && present < step;
    return step - firstStep < CAMPAIGN_STEPS && !spansPresent;
}

void addChronicle(Overview& overview, const std::vector<ChronicleEntry>& entries, std::int64_t firstStep) {
    std::map<std::tuple<std::optional<Color>, std::optional<Color>, QString>, std::size_t> campaigns;
    for (const ChronicleEntry& entry : entries) {
        if (entry.kind == ChronicleEntry::Kind::Edited) {
            if (entry.step == firstStep) {
                continue;  // Setting the world up is not part of its history.
            }
            overview.edits.push_back(entry);
        } else if (entry.kind == ChronicleEntry::Kind::StrongholdLost) {
            const auto [campaign, isNew] =
                campaigns.try_emplace({entry.subject.side, entry.other.side, entry.subject.type});
            if (!isNew && isSameCampaign(overview.chronicle[campaign->second].step, entry.step, overview.step)) {
                ++overview.chronicle[campaign->second].count;
                overview.chronicle[campaign->second].lastStep = entry.step;
                continue;
            }
            campaign->second = overview.chronicle.size();
        }
        overview.chronicle.push_back(entry);
    }
}

}  // namespace

Ranking Overview::ranking() const {
    Ranking living{isByLand};
    for (const Standing& standing : standings) {
        if (hasSides && standing.actors > 0) {
            living.sides.push_back({standing.series, standing.amount()});
        }
    }
    return living;
}

bool Overview::isCounted(const Series& series) const {
    return !series.isMeasure() && series.side.has_value() == hasSides;
}

std::span<const SeriesValue> Overview::countsIn(const Sample& sample) const {
    if (sample.hasSides() != hasSides) {
        return {};
    }
    return sample.counts;
}

QString Overview::titleOfSeries(const Series& series) const {
    if (series.side) {
        return names.of(*series.side);
    }
    return titleOf(typeLooks.at(series).name);
}

Color Overview::colorOfSeries(const Series& series) const {
    if (series.side) {
        return *series.side;
    }
    return typeLooks.at(series).color;
}

std::vector<Color> Overview::livingSides(std::size_t most) const {
    std::vector<Color> sides;
    for (const Standing& standing : standings) {
        if (hasSides && standing.actors > 0 && sides.size() < most) {
            sides.push_back(standing.side());
        }
    }
    std::ranges::sort(sides, std::greater());
    return sides;
}

void Overview::dropFuture() {
    std::erase_if(samples, [this](const host::SamplePointer& sample) { return sample->step > step; });
    std::erase_if(chronicle, [this](const host::ChronicleEntry& entry) { return entry.step > step; });
}

Overview takeOverview(const History& history, const Catalog& catalog, SideNames names) {
    const Registry& registry = catalog.registry();
    const World& world = history.world();
    RunLog log = history.runLog();
    Overview overview;
    overview.step = world.getStep();
    overview.names = std::move(names);
    overview.families = familiesIn(world, registry);
    overview.samples = std::move(log.samples);
    overview.speeches = std::move(log.speeches);
    const Sample& present = **std::ranges::lower_bound(overview.samples, overview.step, {}, &Sample::step);
    overview.hasSides = std::ranges::any_of(overview.samples, &Sample::hasSides);
    addMeasures(overview, present, registry);
    addDistributions(overview, world, registry);
    if (!overview.hasSides) {
        addTypeLooks(overview, catalog);
        addTypes(overview, present);
    } else {
        addLiving(overview, world, registry);
        addFallen(overview, world, history.totals());
        for (Standing& standing : overview.standings) {
            standing.totals = history.totals().of(standing.side());
        }
    }
    addTrends(overview);
    if (overview.sidesLeft > 1 && !overview.areAllAllied) {
        overview.stalemateSince = findStalemate(overview);
    }
    overview.otherFuture = history.otherFuture();
    overview.hasShareSamples = std::ranges::any_of(overview.samples, &Sample::isByLand);
    if (overview.hasShareSamples) {
        convertToShares(overview.samples);
    }
    if (overview.hasShareSamples && overview.otherFuture) {
        convertToShares(overview.otherFuture->samples);
    }
    addChronicle(overview, log.entries, history.timeline().originStep());
    return overview;
}

}  // namespace gridworld::app
