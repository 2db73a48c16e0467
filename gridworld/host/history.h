#pragma once

#include "host/timeline.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <functional>
#include <memory>

namespace gridworld::detail {

class Recorder;

/// Tells states of one History apart: two with the same version are the same world.
struct Version {
    std::uint64_t branch = 0;
    std::int64_t step = 0;

    friend bool operator==(const Version& left, const Version& right) = default;
};

/// A recipe for the world at some step that any thread can follow.
struct GRIDWORLD_EXPORT Checkpoint {
    SnapshotPointer snapshot;
    std::int64_t step = 0;

    World restore() const;
};

/// What has been noted from the start of the timeline up to the present step.
struct RunLog {
    std::vector<SamplePointer> samples;
    std::vector<Milestone> milestones;
    QHash<quint32, std::int64_t> falls;
};

/// A world with its past and futures: steps, edits, rewinding and undo.
///
/// Whatever throws here leaves the world exactly as it was at a whole step.
class GRIDWORLD_EXPORT History {
public:
    static constexpr std::size_t DEFAULT_BUDGET = std::size_t{256} * 1024 * 1024;

    /// @p registry must outlive it.
    History(World world, const Registry& registry, std::size_t budget = DEFAULT_BUDGET);
    /// A second history over the same snapshots, at the first step: for replaying on another thread.
    History(Timeline timeline, const Registry& registry);
    History(const History&) = delete;
    History& operator=(const History&) = delete;
    ~History();

    const World& world() const { return m_world; }
    const Timeline& timeline() const { return m_timeline; }
    Version version() const { return {m_timeline.branchAt(m_world.getStep()).serial, m_world.getStep()}; }
    Checkpoint checkpoint() const { return {m_timeline.snapshotFor(m_world.getStep()), m_world.getStep()}; }
    RunLog runLog() const;

    /// Goes up whenever the world is rebuilt from a snapshot, which ends all pointers to its actors.
    std::uint64_t generation() const { return m_generation; }

    /// Takes one step. Along a known future, it takes up the edits that were made there.
    /// @p listener hears its events, unless it is null or the step leads to an edit, which is restored and not
    /// replayed.
    void step(WorldListener* listener = nullptr);

    /// Goes to @p step, or as near as the timeline reaches. It stops on the way if @p keepGoing says no.
    void seek(std::int64_t step, const std::function<bool()>& keepGoing = {});

    /// Goes to the step at which the world was opened, even if the timeline has forgotten the way there.
    void reset();

    /// Changes the world, and starts a new future. @p change returns false if it found nothing to change.
    /// @p listener hears its events, unless it is null.
    /// @throws Error if @p change steps the world, assigns to it or sets its listener.
    void edit(const Gesture& gesture, const std::function<bool(World&)>& change, WorldListener* listener = nullptr);

    /// Each goes to the step of the edit, and does nothing if there is none.
    void undo();
    void redo();

    void setBudget(std::size_t bytes);

    /// Follows the actor at @p cell, or nobody, until it is gone or the generation changes.
    void watch(std::optional<Location> cell);
    /// That actor, or null.
    const Actor* watched() const;

private:
    void load(const Snapshot& snapshot);
    void rebuild(std::int64_t step);
    void replayTo(std::int64_t step, const std::function<bool()>& keepGoing);
    void takeStep(WorldListener* listener, Records* records);
    void extend(WorldListener* listener);

    World m_world;
    Timeline m_timeline;
    std::unique_ptr<Recorder> m_recorder;

    std::uint64_t m_generation = 0;
    std::int64_t m_actsSinceSnapshot = 0;
};

}  // namespace gridworld::detail
