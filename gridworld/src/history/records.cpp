#include "host/records.h"

#include <algorithm>

namespace gridworld::detail {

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

void trimEntries(std::vector<ChronicleEntry>& entries, std::size_t maxCount) {
    std::size_t surplus = entries.size() - std::min(maxCount, entries.size());
    std::erase_if(entries, [&](const ChronicleEntry& entry) {
        const bool isDropped = surplus > 0 && entry.isMinor();
        surplus -= isDropped ? 1 : 0;
        return isDropped;
    });
    entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(surplus));
}

void Records::sampleIfDue(const World& world, const Registry& registry, OnMeasureError onError) {
    if (!m_samples.empty() && (world.getStep() - m_samples.front()->step) % m_sampleInterval != 0) {
        return;
    }
    m_samples.push_back(takeSample(world, registry, onError));
    if (m_samples.size() > MAX_SAMPLES) {
        m_sampleInterval *= 2;
        const std::int64_t first = m_samples.front()->step;
        std::erase_if(m_samples,
                      [&](const SamplePointer& sample) { return (sample->step - first) % m_sampleInterval != 0; });
    }
}

void Records::add(ChronicleEntry entry) {
    m_entries.push_back(std::move(entry));
    // The list may grow to twice the limit before it is trimmed. That keeps trimming rare even with a hundred new
    // entries a step.
    if (m_entries.size() >= 2 * MAX_ENTRIES) {
        trimEntries(m_entries, MAX_ENTRIES);
    }
}

void Records::add(const Speech& speech) {
    m_speeches.push_back(speech);
    if (m_speeches.size() > MAX_SPEECHES) {
        m_speeches.pop_front();
    }
}

std::size_t Records::bytes() const {
    const std::size_t sides =
        m_samples.empty() ? 0 : std::max(m_samples.front()->strengths.size(), m_samples.back()->strengths.size());
    const std::size_t measures = m_samples.empty() ? 0 : m_samples.back()->measures.size();
    return (m_samples.size() * (sizeof(SamplePointer) + sizeof(Sample) + (measures * sizeof(MeasureValue)) +
                                (sides * sizeof(SideCount)))) +
           (m_entries.capacity() * sizeof(ChronicleEntry)) +
           (m_speeches.size() * (sizeof(Speech) + Speech::MAX_LENGTH));
}

}  // namespace gridworld::detail
