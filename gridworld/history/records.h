#pragma once

// What a History records about a run for the window to show: samples for the chart, and notable events.

#include "history/samples.h"
#include "sides/chronicle.h"

#include <gridworld/world.h>

#include <cstdint>
#include <deque>
#include <vector>

namespace gridworld::host {

/// Removes entries until at most @p maxCount are left. The minor ones go first, and within each group the oldest.
GRIDWORLD_EXPORT void trimEntries(std::vector<ChronicleEntry>& entries, std::size_t maxCount);

/// The samples and entries of one branch of a run. Their number is limited, however long the branch is.
class GRIDWORLD_EXPORT Records {
public:
    static constexpr std::size_t MAX_SAMPLES = 512;
    static constexpr std::size_t MAX_ENTRIES = 1000;
    static constexpr std::size_t MAX_SPEECHES = 5000;

    /// Takes a sample of @p world. Call it at every step. The interval between the samples that are kept doubles as the
    /// branch grows.
    void addSample(const World& world, const Registry& registry, OnMeasureError onError);
    void add(ChronicleEntry entry);

    /// Only the latest MAX_SPEECHES are kept.
    void add(const Speech& speech);

    bool hasSamples() const { return m_latestSample != nullptr; }
    /// The samples that are kept, and the latest.
    std::vector<SamplePointer> samples() const;
    const std::vector<ChronicleEntry>& entries() const { return m_entries; }

    const std::deque<Speech>& speeches() const { return m_speeches; }
    std::size_t bytes() const;

private:
    void keepOrSkip(const SamplePointer& sample, ThinnedSamples& samples) const;

    ThinnedSamples m_samples;  ///< The samples that came before m_latestSample.
    SamplePointer m_latestSample;
    std::int64_t m_sampleInterval = 1;
    std::vector<ChronicleEntry> m_entries;
    std::deque<Speech> m_speeches;
};

}  // namespace gridworld::host
