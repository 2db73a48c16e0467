#include "history/records.h"

#include <algorithm>

namespace gridworld::host {

void trimEntries(std::vector<ChronicleEntry>& entries, std::size_t maxCount) {
    std::size_t surplus = entries.size() - std::min(maxCount, entries.size());
    std::erase_if(entries, [&](const ChronicleEntry& entry) {
        const bool isDropped = surplus > 0 && entry.isMinor();
        if (isDropped) {
            --surplus;
        }
        return isDropped;
    });
    entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(surplus));
}

void Records::addSample(const World& world, const Registry& registry, OnMeasureError onError) {
    SamplePointer sample = takeSample(world, registry, onError, m_latestSample.get());
    if (m_latestSample) {
        keepOrSkip(m_latestSample, m_samples);
    }
    m_latestSample = std::move(sample);
    if (m_samples.kept().size() > MAX_SAMPLES) {
        m_sampleInterval *= 2;
        ThinnedSamples halved;
        for (const SamplePointer& kept : m_samples.kept()) {
            keepOrSkip(kept, halved);
        }
        m_samples = std::move(halved);
    }
}

void Records::keepOrSkip(const SamplePointer& sample, ThinnedSamples& samples) const {
    if (samples.kept().empty() || (sample->step - samples.kept().front()->step) % m_sampleInterval == 0) {
        samples.keep(sample);
    } else {
        samples.skip(*sample);
    }
}

std::vector<SamplePointer> Records::samples() const {
    ThinnedSamples all = m_samples;
    if (m_latestSample) {
        all.keep(m_latestSample);
    }
    return all.kept();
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
    const std::vector<SamplePointer>& kept = m_samples.kept();
    std::size_t sampleBytes = 0;
    if (!kept.empty()) {
        sampleBytes = std::max(kept.front()->bytes(), kept.back()->bytes());
    }
    return (kept.size() * (sizeof(SamplePointer) + sampleBytes)) + (m_entries.capacity() * sizeof(ChronicleEntry)) +
           (m_speeches.size() * (sizeof(Speech) + Speech::MAX_LENGTH));
}

}  // namespace gridworld::host
