#pragma once

#include "history/recorder.h"
#include "history/timeline.h"

#include <functional>
#include <optional>

namespace gridworld::host {

/// Replays the branches of a timeline that are not recorded yet, a little at a time and on a world of its own. That
/// gives them their samples, events, totals and snapshots, and shows whether they still lead to the saved world.
class PastReplay {
public:
    /// @p registry must outlive the replay.
    explicit PastReplay(const Registry& registry);

    /// Replays @p branch of @p timeline from where the last call stopped, until it is recorded or @p keepGoing returns
    /// false. If it doesn't lead to its saved world, that world begins a new branch, and @p branch is no longer valid.
    /// @return How the replay went wrong, if it did.
    std::optional<Divergence> advance(Timeline& timeline, Branch& branch, const std::function<bool()>& keepGoing);

    /// The step that the replay has reached, or 0 before it begins.
    std::int64_t step() const { return m_world.getStep(); }

private:
    void begin(Timeline& timeline, Branch& branch);
    void findTotalsAt(const Branch& parent, std::int64_t step);
    void takeStep(Records* records);
    void keepSnapshot(Timeline& timeline, Branch& branch);
    std::optional<Divergence> checkSavedWorld(Timeline& timeline, Branch& branch);

    Recorder m_recorder;
    Digester m_digester;
    World m_world;
    std::optional<std::uint64_t> m_serial;  ///< The branch that m_world belongs to.
    SnapshotSchedule m_schedule;
};

}  // namespace gridworld::host
