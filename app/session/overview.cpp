#include "session/overview.h"

#include "host/counts.h"
#include "story/catalog.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace gridworld::app {
namespace {

using namespace detail;

/// A contest is a stalemate when, for this many steps, the leader's share has stayed this close to what it is now.
constexpr std::int64_t STALEMATE_STEPS = 600;
constexpr double STALEMATE_SHARE_CHANGE = 0.05;
/// The strongholds that one side takes from another within this many steps share an entry in the chronicle.
constexpr std::int64_t CAMPAIGN_STEPS = 100;

/// The types that get a column in the standings, which are those with actors in a side. Strongholds come first, then
/// the others in order of registration, and unregistered types last.
QStringList columnTypes(const std::vector<TypeCount>& counts, const Registry& registry) {
    QStringList names;
    for (const TypeCount& entry : counts) {
        if (entry.side && !names.contains(entry.type)) {
            names.append(entry.type);
        }
    }
    std::ranges::sort(names, {}, [&](const QString& name) {
        const auto type = std::ranges::find(registry.getTypes(), name, &ActorType::getName);
        return std::tuple(type == registry.getTypes().end() || !type->isStronghold(),
                          type - registry.getTypes().begin(), name);
    });
    return names;
}

void addLiving(Overview& overview, const World& world, const Registry& registry) {
    const std::vector<TypeCount> counts = countBySideAndType(world, registry);
    overview.types = columnTypes(counts, registry);
    overview.strongholdTypes = static_cast<int>(std::ranges::count_if(overview.types, [&](const QString& name) {
        const ActorType* const type = registry.findType(name);
        return type != nullptr && type->isStronghold();
    }));
    for (const auto& [side, actors] : strongestSides(world, Overview::MAX_STANDINGS)) {
        Standing& standing =
            overview.standings.emplace_back(Standing{side, actors, std::vector<int>(overview.types.size())});
        auto entry = std::ranges::lower_bound(counts, std::optional(side), {}, &TypeCount::side);
        for (; entry != counts.end() && entry->side == side; ++entry) {
            standing.byType[overview.types.indexOf(entry->type)] += entry->count;
        }
    }
    std::optional<Color> previous;
    for (const TypeCount& entry : counts) {
        overview.actorsInSides += entry.side ? entry.count : 0;
        overview.sidesLeft += std::exchange(previous, entry.side) != entry.side ? 1 : 0;
    }
}

void addFallen(Overview& overview, const World& world, const RunTotals& totals) {
    std::vector<std::pair<std::int64_t, Color>> fallen;
    for (const auto& [rgb, ofSide] : totals.bySide) {
        if (const Color side = Color::fromRgb(rgb); ofSide.endStep && world.countOfSide(side) == 0) {
            fallen.emplace_back(*ofSide.endStep, side);
        }
    }
    const auto shown = fallen.begin() + static_cast<std::ptrdiff_t>(std::min(fallen.size(), Overview::MAX_STANDINGS));
    std::partial_sort(fallen.begin(), shown, fallen.end(), std::greater());
    std::for_each(fallen.begin(), shown, [&](const auto& fall) {
        overview.standings.push_back({fall.second, 0, std::vector<int>(overview.types.size())});
    });
}

/// Rewrites the samples so that each type takes the place of a side, and adds a standing for each type.
void countTypesAsSides(Overview& overview, const Registry& registry) {
    overview.names = {};
    std::map<const std::type_info*, Color> colors;
    std::map<Color, QString> typeNames;
    // Colours are given out in order of first appearance, so that a type keeps its colour as the run goes on.
    const auto colorOf = [&](const std::type_info* type) {
        if (!colors.contains(type)) {
            const Color color = getSideColor(static_cast<int>(colors.size()));
            colors[type] = color;
            typeNames[color] = typeName(*type, registry);
            overview.names.ofTypes[color] = titleOf(typeNames[color]);
        }
        return colors[type];
    };
    for (SamplePointer& sample : overview.samples) {
        std::vector<ClassCount> classes = sample->types;
        std::ranges::sort(classes, [](const auto& one, const auto& other) { return one.type->before(*other.type); });
        Sample bySide{.step = sample->step, .strengths = {}, .measures = sample->measures, .skipped = sample->skipped};
        for (const auto& [type, actors] : classes) {
            bySide.strengths.push_back({colorOf(type), actors});
        }
        bySide.skipped.sides.clear();
        for (const auto& [type, range] : sample->skipped.types) {
            bySide.skipped.sides.push_back({colorOf(type), range});
        }
        std::ranges::sort(bySide.skipped.sides, {}, &SeriesRange<Color>::key);
        std::ranges::stable_sort(bySide.strengths, std::greater(), &SideCount::actors);
        sample = std::make_shared<const Sample>(std::move(bySide));
    }
    const auto present = std::ranges::lower_bound(overview.samples, overview.step, {}, &Sample::step);
    for (const auto& [color, actors] : (*present)->strengths) {
        overview.standings.push_back({color, actors});
        overview.types << typeNames[color];
        overview.actorsInSides += actors;
    }
}

void addTrends(Overview& overview) {
    const auto earlier =
        std::ranges::upper_bound(overview.samples, overview.step - Overview::TREND_STEPS, {}, &Sample::step);
    const Sample& then = **(earlier == overview.samples.begin() ? earlier : earlier - 1);
    for (Standing& standing : overview.standings) {
        const auto found = std::ranges::find(then.strengths, standing.side, &SideCount::side);
        // A full sample leaves the weakest sides out, so being absent from it doesn't mean having no actors.
        if (found != then.strengths.end() || then.strengths.size() < Sample::MAX_SIDES) {
            standing.trend = standing.actors - (found != then.strengths.end() ? found->actors : 0);
        }
    }
}

double shareIn(const Sample& sample, Color side) {
    double all = 0;
    double own = 0;
    for (const SideCount& strength : sample.strengths) {
        all += strength.actors;
        own += strength.side == side ? strength.actors : 0;
    }
    return all > 0 ? own / all : 0;
}

std::optional<std::int64_t> findStalemate(const Overview& overview) {
    const Color leader = overview.standings.front().side;
    auto sample = std::ranges::lower_bound(overview.samples, overview.step, {}, &Sample::step);
    const Sample& present = **sample;
    const double share = shareIn(present, leader);
    const auto isMuchTheSame = [&](const Sample& earlier) {
        return earlier.strengths.size() == present.strengths.size() &&
               std::abs(shareIn(earlier, leader) - share) <= STALEMATE_SHARE_CHANGE;
    };
    while (sample != overview.samples.begin() && isMuchTheSame(**(sample - 1))) {
        --sample;
    }
    return overview.step - (*sample)->step >= STALEMATE_STEPS ? std::optional((*sample)->step) : std::nullopt;
}

/// An entry never spans the @p present, since it would then tell of things that have not happened yet.
bool isSameCampaign(std::int64_t firstStep, std::int64_t step, std::int64_t present) {
    return step - firstStep < CAMPAIGN_STEPS && (step <= present || firstStep > present);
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

std::vector<Color> Overview::livingSides(std::size_t most) const {
    std::vector<Color> sides;
    for (const Standing& standing : standings) {
        if (!countsTypes && standing.actors > 0 && sides.size() < most) {
            sides.push_back(standing.side);
        }
    }
    std::ranges::sort(sides, std::greater());
    return sides;
}

Overview takeOverview(const History& history, const Registry& registry, SideNames names) {
    const World& world = history.world();
    RunLog log = history.runLog();
    Overview overview;
    overview.step = world.getStep();
    overview.names = std::move(names);
    overview.families = familiesIn(world, registry);
    overview.samples = std::move(log.samples);
    overview.speeches = std::move(log.speeches);
    overview.measures = (*std::ranges::lower_bound(overview.samples, overview.step, {}, &Sample::step))->measures;
    overview.countsTypes =
        std::ranges::all_of(overview.samples, [](const SamplePointer& sample) { return sample->strengths.empty(); });
    if (overview.countsTypes) {
        countTypesAsSides(overview, registry);
    } else {
        addLiving(overview, world, registry);
        addFallen(overview, world, history.totals());
        for (Standing& standing : overview.standings) {
            standing.totals = history.totals().of(standing.side);
        }
    }
    addTrends(overview);
    if (overview.sidesLeft > 1) {
        overview.stalemateSince = findStalemate(overview);
    }
    addChronicle(overview, log.entries, history.timeline().originStep());
    return overview;
}

}  // namespace gridworld::app
