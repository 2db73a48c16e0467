#include "host/samples.h"

#include <functional>

namespace gridworld::detail {
namespace {

template <class Key>
using SeriesRanges = std::vector<SeriesRange<Key>>;

Range rangeOfBoth(Range one, Range other) {
    return {std::min(one.minimum, other.minimum), std::max(one.maximum, other.maximum)};
}

template <class Key>
std::optional<Range> findRange(const SeriesRanges<Key>& ranges, const Key& key) {
    const auto found = std::ranges::lower_bound(ranges, key, std::less<>(), &SeriesRange<Key>::key);
    return found != ranges.end() && found->key == key ? std::optional(found->range) : std::nullopt;
}

template <class Key>
void widen(SeriesRanges<Key>& ranges, const Key& key, Range range) {
    const auto found = std::ranges::lower_bound(ranges, key, std::less<>(), &SeriesRange<Key>::key);
    if (found != ranges.end() && found->key == key) {
        found->range = rangeOfBoth(found->range, range);
    } else {
        ranges.insert(found, {key, range});
    }
}

/// Widens @p ranges to cover @p others. If @p missingIsZero, a series that only one of them has was zero in the other.
template <class Key>
void widenAll(SeriesRanges<Key>& ranges, const SeriesRanges<Key>& others, bool missingIsZero) {
    for (SeriesRange<Key>& own : ranges) {
        if (missingIsZero && !findRange(others, own.key)) {
            own.range.minimum = 0;
        }
    }
    for (auto [key, range] : others) {
        if (missingIsZero && !findRange(ranges, key)) {
            range.minimum = 0;
        }
        widen(ranges, key, range);
    }
}

Extremes extremesAt(const Sample& sample) {
    Extremes extremes{.sampleCount = 1, .omitsSides = sample.strengths.size() >= Sample::MAX_SIDES};
    for (const SideCount& strength : sample.strengths) {
        const double actors = strength.actors;
        widen(extremes.sides, strength.side, {actors, actors});
    }
    for (const ClassCount& count : sample.types) {
        const double actors = count.actors;
        widen(extremes.types, count.type, {actors, actors});
    }
    for (const auto& [name, value] : sample.measures) {
        if (value) {
            widen(extremes.measures, name, {*value, *value});
        }
    }
    return extremes;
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
    omitsSides = omitsSides || other.omitsSides;
    widenAll(sides, other.sides, sampleCount > 0 && !omitsSides);
    widenAll(types, other.types, sampleCount > 0);
    widenAll(measures, other.measures, false);
    sampleCount += other.sampleCount;
    if (sides.size() > Sample::MAX_SIDES) {
        std::ranges::stable_sort(sides, std::greater(), [](const auto& side) { return side.range.maximum; });
        sides.erase(sides.begin() + Sample::MAX_SIDES, sides.end());
        std::ranges::sort(sides, {}, &SeriesRange<Color>::key);
        omitsSides = true;
    }
}

void Extremes::add(const Sample& sample) {
    add(sample.skipped);
    add(extremesAt(sample));
}

std::optional<Range> Extremes::ofSide(Color side) const {
    return findRange(sides, side);
}

std::optional<Range> Extremes::ofMeasure(const QString& name) const {
    return findRange(measures, name);
}

std::size_t Sample::bytes() const {
    const auto bytesOf = []<class Item>(const std::vector<Item>& items) { return items.size() * sizeof(Item); };
    return sizeof(Sample) + bytesOf(strengths) + bytesOf(types) + bytesOf(measures) + bytesOf(skipped.sides) +
           bytesOf(skipped.types) + bytesOf(skipped.measures);
}

SamplePointer takeSample(const World& world, const Registry& registry, OnMeasureError onError) {
    Sample sample{world.getStep(), strongestSides(world, Sample::MAX_SIDES)};
    if (sample.strengths.empty()) {
        sample.types = countByClass(world);
    }
    for (const WorldMeasure& measure : measuresOf(world, registry)) {
        sample.measures.push_back({measure.name, std::nullopt});
        try {
            sample.measures.back().value = readMeasure(measure, world);
        } catch (const Error&) {
            if (onError == OnMeasureError::Throw) {
                throw;
            }
        }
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
