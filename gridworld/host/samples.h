#pragma once

// The points of the chart. A long run keeps only some of its samples, together with the lows and highs of the others.

#include "host/counts.h"
#include "host/measures.h"

#include <gridworld/world.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace gridworld::detail {

struct Sample;

/// The lowest and the highest value of the series that @p Key stands for.
template <class Key>
struct SeriesRange {
    Key key;
    Range range;
};

/// The range of each series over some steps. A side or a type counts as zero at a step when it has no actors.
struct GRIDWORLD_EXPORT Extremes {
    std::int64_t sampleCount = 0;
    /// Whether weak sides were left out, so that a side may have had actors without being listed.
    bool omitsSides = false;
    // Each list is sorted by its key.
    std::vector<SeriesRange<Color>> sides{};
    std::vector<SeriesRange<const std::type_info*>> types{};
    std::vector<SeriesRange<QString>> measures{};

    /// Widens the ranges to cover @p other.
    void add(const Extremes& other);
    /// Widens the ranges to cover @p sample, and the steps that were skipped before it.
    void add(const Sample& sample);

    std::optional<Range> ofSide(Color side) const;
    std::optional<Range> ofMeasure(const QString& name) const;
};

/// The sizes of the largest sides at one step, and the measures. Each sample is one point in time on the chart.
struct GRIDWORLD_EXPORT Sample {
    static constexpr std::size_t MAX_SIDES = 80;

    std::int64_t step = 0;
    std::vector<SideCount> strengths;
    std::vector<ClassCount> types{};  ///< It is filled only if the world has no sides.
    std::vector<MeasureValue> measures{};
    Extremes skipped{};  ///< Of the steps between the sample before and this one.

    std::optional<double> valueOf(const QString& measure) const {
        const auto found = std::ranges::find(measures, measure, &MeasureValue::name);
        return found != measures.end() ? found->value : std::nullopt;
    }
    std::size_t bytes() const;
};
using SamplePointer = std::shared_ptr<const Sample>;

/// What to do if a measure throws.
enum class OnMeasureError : std::uint8_t { Throw, LeaveOut };

SamplePointer takeSample(const World& world, const Registry& registry, OnMeasureError onError);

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

}  // namespace gridworld::detail
