#include "history/samples.h"

#include <algorithm>
#include <functional>

namespace gridworld::host {
namespace {

void widen(Range& range, Range other) {
    range.minimum = std::min(range.minimum, other.minimum);
    range.maximum = std::max(range.maximum, other.maximum);
}

/// Widens @p extremes to cover @p sampleCount further samples. `forEachRange(visit)` calls `visit(series, range)` for
/// each series that those samples have.
template <class ForEachRange>
void widenAll(Extremes& extremes, std::int64_t sampleCount, bool omitsSides, ForEachRange forEachRange) {
    extremes.omitsSides = extremes.omitsSides || omitsSides;
    const auto isZeroIfMissing = [&](const Series& series) {
        return !series.isMeasure() && !(series.side && extremes.omitsSides);
    };
    std::vector<const Range*> seen;
    forEachRange([&](const Series& series, Range range) {
        const auto [entry, isNew] = extremes.ranges.try_emplace(series, range);
        widen(entry->second, range);
        if (isNew && extremes.sampleCount > 0 && isZeroIfMissing(series)) {
            entry->second.minimum = 0;
        }
        seen.push_back(&entry->second);
    });
    if (seen.size() < extremes.ranges.size()) {
        for (auto& [series, range] : extremes.ranges) {
            if (range.minimum > 0 && isZeroIfMissing(series) && std::ranges::count(seen, &range) == 0) {
                range.minimum = 0;
            }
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
        extremes.ranges.erase(peaks[rank].second);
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
    const auto found = ranges.find(series);
    if (found == ranges.end()) {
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
    constexpr std::size_t MAP_NODE_BYTES = 32 + sizeof(Series) + sizeof(Range);
    const std::size_t valueBytes = (counts.size() + measures.size()) * sizeof(SeriesValue);
    return sizeof(Sample) + valueBytes + (skipped.ranges.size() * MAP_NODE_BYTES);
}

SamplePointer takeSample(const World& world, const Registry& registry, OnMeasureError onError) {
    Sample sample{world.getStep(), strongestSides(world, Sample::MAX_SIDES), readMeasures(world, registry, onError)};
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

}  // namespace gridworld::detail
