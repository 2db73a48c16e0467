#pragma once

#include "host/counts.h"

#include <gridworld/world.h>

#include <QHash>
#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gridworld::detail {

/// The strongest sides at one step: a point on the chart.
struct Sample {
    static constexpr std::size_t MAX_SIDES = 80;

    std::int64_t step = 0;
    std::vector<SideCount> strengths;
};
using SamplePointer = std::shared_ptr<const Sample>;

SamplePointer takeSample(const World& world);

/// Something that mattered.
struct Milestone {
    enum class Kind : std::uint8_t { StrongholdLost, SideEnded, Victory, Draw };

    Kind kind = Kind::Draw;
    std::int64_t step = 0;  ///< The first step at which it shows.
    std::optional<Location> place{};
    Color side{};
    std::optional<Color> attacker{};
    QString type{};  ///< Of the stronghold.

    friend bool operator==(const Milestone& left, const Milestone& right) = default;
};

/// Cuts @p milestones down to @p most. The oldest strongholds go first, and the rarer kinds after them.
void keepWeightiest(std::vector<Milestone>& milestones, std::size_t most);

/// What was noted along one stretch of a run. It stays small however long that is.
class GRIDWORLD_EXPORT Records {
public:
    static constexpr std::size_t MAX_SAMPLES = 512;
    static constexpr std::size_t MAX_MILESTONES = 1000;

    /// Samples @p world if its step is due. Samples get sparser as the stretch grows.
    void sampleIfDue(const World& world);
    void add(Milestone milestone);

    const std::vector<SamplePointer>& samples() const { return m_samples; }
    const std::vector<Milestone>& milestones() const { return m_milestones; }
    /// The step at which each side last ended, by RGB value. Unlike the milestones, it leaves none out.
    const QHash<quint32, std::int64_t>& falls() const { return m_falls; }

    std::size_t bytes() const;

private:
    std::vector<SamplePointer> m_samples;
    std::int64_t m_stride = 1;
    std::vector<Milestone> m_milestones;
    QHash<quint32, std::int64_t> m_falls;
};

}  // namespace gridworld::detail
