#pragma once

// What a History records about a run for the window to show: samples for the chart, and notable events.

#include "host/chronicle.h"
#include "host/counts.h"

#include <gridworld/world.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace gridworld::detail {

/// The sizes of the largest sides at one step. Each sample is one point in time on the chart.
struct Sample {
    static constexpr std::size_t MAX_SIDES = 80;

    std::int64_t step = 0;
    std::vector<SideCount> strengths;
    std::vector<ClassCount> types{};  ///< It is filled only if the world has no sides.
};
using SamplePointer = std::shared_ptr<const Sample>;

SamplePointer takeSample(const World& world);

/// Removes entries until at most @p maxCount are left. The minor ones go first, and within each group the oldest.
GRIDWORLD_EXPORT void trimEntries(std::vector<ChronicleEntry>& entries, std::size_t maxCount);

/// The samples and entries of one branch of a run. Their number is limited, however long the branch is.
class GRIDWORLD_EXPORT Records {
public:
    static constexpr std::size_t MAX_SAMPLES = 512;
    static constexpr std::size_t MAX_ENTRIES = 1000;

    /// Takes a sample of @p world if one is due at its step. The interval between samples doubles as the branch grows.
    void sampleIfDue(const World& world);
    void add(ChronicleEntry entry);

    const std::vector<SamplePointer>& samples() const { return m_samples; }
    const std::vector<ChronicleEntry>& entries() const { return m_entries; }

    std::size_t bytes() const;

private:
    std::vector<SamplePointer> m_samples;
    std::int64_t m_sampleInterval = 1;
    std::vector<ChronicleEntry> m_entries;
};

}  // namespace gridworld::detail
