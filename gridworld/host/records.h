#pragma once

// What a History records about a run for the window to show: samples for the chart, and notable events.

#include "host/chronicle.h"
#include "host/counts.h"
#include "host/measures.h"

#include <gridworld/world.h>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

namespace gridworld::detail {

/// The sizes of the largest sides at one step, and the measures. Each sample is one point in time on the chart.
struct Sample {
    static constexpr std::size_t MAX_SIDES = 80;

    std::int64_t step = 0;
    std::vector<SideCount> strengths;
    std::vector<ClassCount> types{};  ///< It is filled only if the world has no sides.
    std::vector<MeasureValue> measures{};

    std::optional<double> valueOf(const QString& measure) const {
        const auto found = std::ranges::find(measures, measure, &MeasureValue::name);
        return found != measures.end() ? found->value : std::nullopt;
    }
};
using SamplePointer = std::shared_ptr<const Sample>;

/// What to do if a measure throws.
enum class OnMeasureError : std::uint8_t { Throw, LeaveOut };

SamplePointer takeSample(const World& world, const Registry& registry, OnMeasureError onError);

/// Removes entries until at most @p maxCount are left. The minor ones go first, and within each group the oldest.
GRIDWORLD_EXPORT void trimEntries(std::vector<ChronicleEntry>& entries, std::size_t maxCount);

/// The samples and entries of one branch of a run. Their number is limited, however long the branch is.
class GRIDWORLD_EXPORT Records {
public:
    static constexpr std::size_t MAX_SAMPLES = 512;
    static constexpr std::size_t MAX_ENTRIES = 1000;
    static constexpr std::size_t MAX_SPEECHES = 5000;

    /// Takes a sample of @p world if one is due at its step. The interval between samples doubles as the branch grows.
    void sampleIfDue(const World& world, const Registry& registry, OnMeasureError onError);
    void add(ChronicleEntry entry);

    /// Only the latest MAX_SPEECHES are kept.
    void add(const Speech& speech);

    const std::vector<SamplePointer>& samples() const { return m_samples; }
    const std::vector<ChronicleEntry>& entries() const { return m_entries; }

    const std::deque<Speech>& speeches() const { return m_speeches; }
    std::size_t bytes() const;

private:
    std::vector<SamplePointer> m_samples;
    std::int64_t m_sampleInterval = 1;
    std::vector<ChronicleEntry> m_entries;
    std::deque<Speech> m_speeches;
};

}  // namespace gridworld::detail
