#include "history/samples.h"

#include <algorithm>
#include <functional>

namespace gridworld::host {
namespace {

using SeriesRange = std::pair<Series, Range>;

/// Widens @p extremes to cover @p sampleCount further samples. `forEachRange(visit)` calls `visit(series, range)` for
/// each series that those samples have.
template <class ForEachRange>
void widenAll(Extremes& extremes, std::int64_t sampleCount, bool omitsSides, ForEachRange forEachRange) {
    extremes.omitsSides = extremes.omitsSides || omitsSides;
    const auto isZeroIfMissing = [&](const Series& series) {
        return !series.isMeasure() && !(series.side && extremes.omitsSides);
    };
    std::vector<bool> isSeen(extremes.ranges.size());
    forEachRange([&](const Series& series, Range range) {
        const auto entry = std::ranges::lower_bound(extremes.ranges, series, std::less(), &SeriesRange::first);
        const std::ptrdiff_t index = entry - extremes.ranges.begin();
        if (entry != extremes.ranges.end() && entry->first == series) {
            widen(entry->second, range);
            isSeen[index] = true;
            return;
        }
        if (extremes.sampleCount > 0 && isZeroIfMissing(series)) {
            range.minimum = 0;
        }
        extremes.ranges.emplace(entry, series, range);
        isSeen.insert(isSeen.begin() + index, true);
    });
    for (std::size_t index = 0; index < isSeen.size(); ++index) {
        auto& [series, range] = extremes.ranges[index];
        if (!isSeen[index] && isZeroIfMissing(series)) {
            range.minimum = 0;
        }
    }
    extremes.sampleCount += sampleCount;
}

/// Keeps the ranges of only the Sample::MAX_SIDES sides with the highest peaks.
void dropWeakestSides(Extremes& extremes) {
    if (extremes.ranges.size() <= Sample::MAX_SIDES) {
        return;
    }
    std::vector<std::pair<double, Series>> peaks;
    for (const auto& [series, range] : extremes.ranges) {
        if (series.side) {
            peaks.emplace_back(range.maximum, series);
        }
    }
    std::ranges::stable_sort(peaks, std::greater(), &std::pair<double, Series>::first);
    for (std::size_t rank = Sample::MAX_SIDES; rank < peaks.size(); ++rank) {
        std::erase_if(extremes.ranges, [&](const SeriesRange& entry) { return entry.first == peaks[rank].second; });
        extremes.omitsSides = true;
    }
}

/// @p sample, with @p skipped added to the steps that were skipped before it.
SamplePointer withSkipped(SamplePointer sample, const Extremes& skipped) {
    if (skipped.sampleCount == 0) {
        return sample;
    }
    auto copy = std::make_shared<Sample>(*sample);
    copy->skipped.add(skipped);
    return copy;
}

}  // namespace

void Extremes::add(const Extremes& other) {
    if (other.sampleCount == 0) {
        return;
    }
    widenAll(*this, other.sampleCount, other.omitsSides, [&](const auto& visit) {
        for (const auto& [series, range] : other.ranges) {
            visit(series, range);
        }
    });
    dropWeakestSides(*this);
}

void Extremes::add(const Sample& sample) {
    add(sample.skipped);
    widenAll(*this, 1, sample.omitsSides(), [&](const auto& visit) {
        for (const SeriesValues* values : {&sample.counts, &sample.measures}) {
            for (const auto& [series, value] : *values) {
                if (value) {
                    visit(series, {*value, *value});
                }
            }
        }
    });
    dropWeakestSides(*this);
}

std::optional<Range> Extremes::of(const Series& series) const {
    const auto found = std::ranges::lower_bound(ranges, series, std::less(), &SeriesRange::first);
    if (found == ranges.end() || found->first != series) {
        return std::nullopt;
    }
    return found->second;
}

std::optional<double> Sample::valueOf(const Series& series) const {
    const SeriesValues& values = series.isMeasure() ? measures : counts;
    const auto found = std::ranges::find(values, series, &SeriesValue::series);
    if (found != values.end()) {
        return found->value;
    }
    if (series.isMeasure() || omitsSides()) {
        return std::nullopt;
    }
    return 0;
}

std::size_t Sample::bytes() const {
    const std::size_t valueBytes = (counts.size() + measures.size()) * sizeof(SeriesValue);
    return sizeof(Sample) + valueBytes + (skipped.ranges.size() * sizeof(SeriesRange));
}

SamplePointer takeSample(const World& world, const Registry& registry, OnMeasureError onError, const Sample* previous) {
    Ranking ranking;
    if (previous == nullptr || isSurveyDue(world) || world.getOutcome() != Outcome::Undecided) {
        ranking = rankSides(world, registry, Sample::MAX_SIDES);
    } else if (previous->isByLand) {
        ranking = {true, previous->counts};
    } else {
        ranking = {false, strongestSides(world, Sample::MAX_SIDES)};
    }

    Sample sample{.step = world.getStep(),
                  .counts = std::move(ranking.sides),
                  .measures = readMeasures(world, registry, onError),
                  .isByLand = ranking.isByLand};
    if (sample.counts.empty()) {
        sample.counts = countByClass(world);
        // The order of a world's classes can change when it is saved or rewound, and must not show.
        std::ranges::sort(sample.counts, [](const SeriesValue& one, const SeriesValue& other) {
            if (one.value != other.value) {
                return one.value > other.value;
            }
            return one.series.type->before(*other.series.type);
        });
    }
    return std::make_shared<const Sample>(std::move(sample));
}

void ThinnedSamples::keep(SamplePointer sample) {
    m_kept.push_back(withSkipped(std::move(sample), m_skipped));
    m_skipped = {};
}

std::vector<SamplePointer> thinnedOut(std::vector<SamplePointer> samples, std::size_t count, std::int64_t present) {
    std::ranges::stable_sort(samples, {}, &Sample::step);
    const std::int64_t last = samples.back()->step;
    const std::int64_t gap = (last - samples.front()->step) / static_cast<std::int64_t>(count);
    ThinnedSamples thinned;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const SamplePointer& sample = samples[index];
        if (index + 1 < samples.size() && samples[index + 1]->step == sample->step) {
            samples[index + 1] = withSkipped(samples[index + 1], sample->skipped);
        } else if (thinned.kept().empty() || sample->step - thinned.kept().back()->step >= gap ||
                   sample->step == present || sample->step == last) {
            thinned.keep(sample);
        } else {
            thinned.skip(*sample);
        }
    }
    return thinned.kept();
}

}  // namespace gridworld::host
