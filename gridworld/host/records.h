#pragma once

// What a History records about a run for the window to show: samples for the chart, and notable events.

#include "host/counts.h"

#include <gridworld/world.h>

#include <QHash>
#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gridworld::detail {

/// The sizes of the largest sides at one step. Each sample is one point in time on the chart.
struct Sample {
    static constexpr std::size_t MAX_SIDES = 80;

    std::int64_t step = 0;
    std::vector<SideCount> strengths;
};
using SamplePointer = std::shared_ptr<const Sample>;

SamplePointer takeSample(const World& world);

/// A notable event in a run, such as the loss of a stronghold or a victory.
struct Milestone {
    enum class Kind : std::uint8_t { StrongholdLost, SideEnded, Victory, Draw };

    Kind kind = Kind::Draw;
    std::int64_t step = 0;  ///< The first step at which the event's result can be seen.
    std::optional<Location> place{};
    Color side{};
    std::optional<Color> attacker{};
    QString type{};  ///< For StrongholdLost, the type name of the stronghold.

    friend bool operator==(const Milestone& left, const Milestone& right) = default;
};

/// Removes milestones until at most @p maxCount are left. Lost strongholds are removed first, oldest first, because
/// they are the most common. After those, the oldest of the other kinds are removed.
void trimMilestones(std::vector<Milestone>& milestones, std::size_t maxCount);

/// The samples and milestones of one branch of a run. Their number is limited, however long the branch is.
class GRIDWORLD_EXPORT Records {
public:
    static constexpr std::size_t MAX_SAMPLES = 512;
    static constexpr std::size_t MAX_MILESTONES = 1000;

    /// Takes a sample of @p world if one is due at its step. The interval between samples doubles as the branch grows.
    void sampleIfDue(const World& world);
    void add(Milestone milestone);

    const std::vector<SamplePointer>& samples() const { return m_samples; }
    const std::vector<Milestone>& milestones() const { return m_milestones; }
    /// The step at which each side most recently ran out of actors. The key is the side's RGB value. Milestones may be
    /// dropped to save memory, but these entries never are.
    const QHash<quint32, std::int64_t>& sideEndSteps() const { return m_sideEndSteps; }

    std::size_t bytes() const;

private:
    std::vector<SamplePointer> m_samples;
    std::int64_t m_sampleInterval = 1;
    std::vector<Milestone> m_milestones;
    QHash<quint32, std::int64_t> m_sideEndSteps;
};

}  // namespace gridworld::detail
