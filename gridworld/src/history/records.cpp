#include "host/records.h"

#include <algorithm>

namespace gridworld::detail {

SamplePointer takeSample(const World& world) {
    return std::make_shared<const Sample>(Sample{world.getStep(), strongestSides(world, Sample::MAX_SIDES)});
}

void trimMilestones(std::vector<Milestone>& milestones, std::size_t maxCount) {
    std::size_t surplus = milestones.size() - std::min(maxCount, milestones.size());
    std::erase_if(milestones, [&](const Milestone& milestone) {
        const bool isDropped = surplus > 0 && milestone.kind == Milestone::Kind::StrongholdLost;
        surplus -= isDropped ? 1 : 0;
        return isDropped;
    });
    milestones.erase(milestones.begin(), milestones.begin() + static_cast<std::ptrdiff_t>(surplus));
}

void Records::sampleIfDue(const World& world) {
    if (!m_samples.empty() && (world.getStep() - m_samples.front()->step) % m_sampleInterval != 0) {
        return;
    }
    m_samples.push_back(takeSample(world));
    if (m_samples.size() > MAX_SAMPLES) {
        m_sampleInterval *= 2;
        const std::int64_t first = m_samples.front()->step;
        std::erase_if(m_samples,
                      [&](const SamplePointer& sample) { return (sample->step - first) % m_sampleInterval != 0; });
    }
}

void Records::add(Milestone milestone) {
    if (milestone.kind == Milestone::Kind::SideEnded) {
        m_sideEndSteps.insert(milestone.side.getRgb(), milestone.step);
    }
    m_milestones.push_back(std::move(milestone));
    // The list may grow to twice the limit before it is trimmed. That keeps trimming rare even with a hundred new
    // milestones a step.
    if (m_milestones.size() >= 2 * MAX_MILESTONES) {
        trimMilestones(m_milestones, MAX_MILESTONES);
    }
}

std::size_t Records::bytes() const {
    const std::size_t sides =
        m_samples.empty() ? 0 : std::max(m_samples.front()->strengths.size(), m_samples.back()->strengths.size());
    return (m_samples.size() * (sizeof(SamplePointer) + sizeof(Sample) + (sides * sizeof(SideCount)))) +
           (m_milestones.capacity() * sizeof(Milestone)) +
           (static_cast<std::size_t>(m_sideEndSteps.capacity()) * 2 * sizeof(std::int64_t));
}

}  // namespace gridworld::detail
