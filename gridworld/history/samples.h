#pragma once

// The points of the chart. A long run keeps only some of its samples, together with the lows and highs of the others.

#include "sides/ranking.h"

#include <gridworld/world.h>

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace gridworld::host {

struct Sample;

/// The lowest and the highest value of each series over some steps. A count is zero at a step when it isn't listed.
struct GRIDWORLD_EXPORT Extremes {
    std::int64_t sampleCount = 0;
    /// Whether weak sides were left out, so that a side may have had actors without being listed.
    bool omitsSides = false;
    std::vector<std::pair<Series, Range>> ranges{};  ///< Sorted by series.

    /// Widens the ranges to cover @p other.
    void add(const Extremes& other);
    /// Widens the ranges to cover @p sample, and the steps that were skipped before it.
    void add(const Sample& sample);

    std::optional<Range> of(const Series& series) const;
};

/// The values of a world's series at one step. Each sample is one point in time on the chart.
struct GRIDWORLD_EXPORT Sample {
    static constexpr std::size_t MAX_SIDES = 80;

    std::int64_t step = 0;
    /// The strongest sides or, if the world has none, its types. The largest comes first.
    SeriesValues counts{};
    SeriesValues measures{};
    Extremes skipped{};     ///< The lows and highs of the steps between the previous sample and this one.
    bool isByLand = false;  ///< See Ranking::isByLand.

    bool hasSides() const { return !counts.empty() && counts.front().series.side; }
    bool omitsSides() const { return hasSides() && counts.size() >= MAX_SIDES; }
    /// Whether every step since @p previous has been sampled. Some have not while a past is being replayed.
    bool follows(const Sample& previous) const { return step - previous.step <= skipped.sampleCount + 1; }
    /// The result is empty if a measure has no value, or a side may have been left out.
    std::optional<double> valueOf(const Series& series) const;
    std::size_t bytes() const;
};
using SamplePointer = std::shared_ptr<const Sample>;

/// @param previous The sample of the step before, or null. Between two surveys, the shares of the land are taken from
/// it.
GRIDWORLD_EXPORT SamplePointer takeSample(const World& world, const Registry& registry, OnMeasureError onError,
                                          const Sample* previous = nullptr);

/// A list of samples that grows in order of step. The lows and highs of a skipped sample go to the next that is kept.
class GRIDWORLD_EXPORT ThinnedSamples {
public:
    void keep(SamplePointer sample);
    void skip(const Sample& sample) { m_skipped.add(sample); }

    const std::vector<SamplePointer>& kept() const { return m_kept; }

private:
    std::vector<SamplePointer> m_kept;
    Extremes m_skipped;
};

/// Sorts @p samples by step, and leaves about @p count of them. The first step, the last step and @p present always
/// keep theirs. Of several at one step, the last is used, since it shows the world after an edit.
GRIDWORLD_EXPORT std::vector<SamplePointer> thinnedOut(std::vector<SamplePointer> samples, std::size_t count,
                                                       std::int64_t present);

}  // namespace gridworld::host
