#include "host/records.h"

#include <algorithm>

namespace gridworld::detail {

SamplePointer takeSample(const World& world) {
    return std::make_shared<const Sample>(Sample{world.getStep(), strongestSides(world, Sample::MAX_SIDES)});
}

void keepWeightiest(std::vector<Milestone>& milestones, std::size_t most) {
    std::size_t surplus = milestones.size() - std::min(most, milestones.size());
    std::erase_if(milestones, [&](const Milestone& milestone) {
        const bool goes = surplus > 0 && milestone.kind == Milestone::Kind::StrongholdLost;
        surplus -= goes ? 1 : 0;
        return goes;
    });
    milestones.erase(milestones.begin(), milestones.begin() + static_cast<std::ptrdiff_t>(surplus));
}

void Records::sampleIfDue(const World& world) {
    if (!m_samples.empty() && (world.getStep() - m_samples.front()->step) % m_stride != 0) {
        return;
    }
    m_samples.push_back(takeSample(world));
    if (m_samples.size() > MAX_SAMPLES) {
        m_stride *= 2;
        const std::int64_t first = m_samples.front()->step;
        std::erase_if(m_samples, [&](const SamplePointer& sample) { return (sample->step - first) % m_stride != 0; });
    }
}

void Records::add(Milestone milestone) {
    if (milestone.kind == Milestone::Kind::SideEnded) {
        m_falls.insert(milestone.side.getRgb(), milestone.step);
    }
    m_milestones.push_back(std::move(milestone));
    // Trimming in batches keeps it cheap in a war that loses a hundred fortresses a step.
    if (m_milestones.size() >= 2 * MAX_MILESTONES) {
        keepWeightiest(m_milestones, MAX_MILESTONES);
    }
}

std::size_t Records::bytes() const {
    const std::size_t sides =
        m_samples.empty() ? 0 : std::max(m_samples.front()->strengths.size(), m_samples.back()->strengths.size());
    return (m_samples.size() * (sizeof(SamplePointer) + sizeof(Sample) + (sides * sizeof(SideCount)))) +
           (m_milestones.capacity() * sizeof(Milestone)) +
           (static_cast<std::size_t>(m_falls.capacity()) * 2 * sizeof(std::int64_t));
}

}  // namespace gridworld::detail
