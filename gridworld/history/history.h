#pragma once

#include "core/actor_place.h"
#include "history/actor_trace.h"
#include "history/timeline.h"
#include "sides/side_names.h"

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace gridworld::host {

class PastReplay;
class Recorder;

/// Identifies one state of a History. Two states with equal versions are the same world.
struct Version {
    std::uint64_t branch = 0;
    std::int64_t step = 0;

    friend bool operator==(const Version& left, const Version& right) = default;
};

/// Describes how to rebuild the world at one step: restore the snapshot, then run it up to that step. Any thread may
/// call restore().
struct GRIDWORLD_EXPORT Checkpoint {
    SnapshotPointer snapshot;
    std::int64_t step = 0;

    World restore() const;
};

/// The chart samples and notable events of the whole timeline, including any after the current step.
struct RunLog {
    std::vector<SamplePointer> samples;
    std::vector<ChronicleEntry> entries;  ///< The user's edits are among them.
    std::vector<Speech> speeches;
};

/// The future that is not in effect at the timeline's latest fork.
struct OtherFuture {
    std::int64_t forkStep = 0;
    std::int64_t lastStep = 0;
    bool isEarlier = true;                   ///< Whether it is the future from before the edit.
    bool hasLaterEdits = false;              ///< Whether it was edited after the step of the fork.
    std::vector<SamplePointer> samples{};    ///< From the fork on.
    std::optional<ChronicleEntry> ending{};  ///< Its victory or draw, if it came to one.
};

/// A world together with its Timeline, so that it can be stepped, edited and rewound, and edits can be undone.
///
/// If a function here throws, the world is left exactly as it was between two steps, never partway through one.
class GRIDWORLD_EXPORT History {
public:
    static constexpr std::size_t DEFAULT_BUDGET = std::size_t{256} * 1024 * 1024;

    /// @p budget is the memory, in bytes, that the timeline may use. @p registry must outlive the history.
    History(World world, const Registry& registry, std::size_t budget = DEFAULT_BUDGET);
    /// A history that stands at @p world, and has the start and the edits in @p past. It can be used at once, but its
    /// run log and totals are complete only when replayPast() has finished.
    History(const std::vector<PastEdit>& past, World world, const Registry& registry,
            std::size_t budget = DEFAULT_BUDGET);
    /// Makes a second history that shares the snapshots of @p timeline and starts at its first step. Use it to replay a
    /// run on another thread.
    History(Timeline timeline, const Registry& registry);
    History(const History&) = delete;
    History& operator=(const History&) = delete;
    ~History();

    const World& world() const { return m_world; }
    const Timeline& timeline() const { return m_timeline; }
    Version version() const { return {m_timeline.branchAt(m_world.getStep()).serial, m_world.getStep()}; }
    Checkpoint checkpoint() const { return {m_timeline.snapshotFor(m_world.getStep()), m_world.getStep()}; }
    RunLog runLog() const;
    std::optional<OtherFuture> otherFuture() const;
    /// Puts otherFuture() in effect, if there is one, and stays at the same step as far as that future has it.
    void switchFuture();
    /// It follows the steps and edits of this history.
    const Chronicler& chronicler() const;
    /// The totals of the run up to the current step.
    const RunTotals& totals() const;
    /// A snapshot of the current state, which has the latest sideNames().
    SnapshotPointer snapshot();

    /// The names that the user has chosen for sides. Unlike other edits, they hold at every step of the timeline.
    const ChosenSideNames& sideNames() const { return chosenSideNames(m_timeline.top().snapshots.front()->world()); }
    /// Changes the sides' names, as an edit that can be undone. No step or later edit is lost by it.
    void setSideNames(const Gesture& gesture, const ChosenSideNames& names);

    /// Calls host::recolorSide() as an edit. The side keeps its totals, and is called @p name.
    void recolorSide(const Gesture& gesture, Color from, Color to, const QString& name);

    /// A counter that goes up whenever the world is rebuilt from a snapshot. That invalidates all pointers to its
    /// actors.
    std::uint64_t generation() const { return m_generation; }

    /// Takes one step. If the world was rewound and the user had edited it at the next step, that edited world is
    /// restored from its snapshot instead, and no events occur. Otherwise @p listener, if not null, receives the step's
    /// events.
    void step(WorldListener* listener = nullptr);

    /// Goes to @p step, or to the nearest step that the timeline has. It stops early if @p keepGoing returns false.
    /// @p listener, if not null, receives the events of the step that leads there, unless an edit was made there.
    void seek(std::int64_t step, const std::function<bool()>& keepGoing = {}, WorldListener* listener = nullptr);

    /// Goes back to the step at which the world was opened, even if the timeline has dropped the steps that followed.
    void reset();

    /// Edits the world by calling @p change, and starts a new branch of the timeline. @p change returns false if it
    /// changed nothing, and then no branch is started. @p listener, if not null, receives the edit's events.
    /// @throws Error if @p change steps the world, assigns to it or sets its listener.
    void edit(const Gesture& gesture, const std::function<bool(World&)>& change, WorldListener* listener = nullptr);

    /// Like edit(), but it replaces the world with @p world, which must be at the same step.
    void replaceWorld(const Gesture& gesture, World world);

    /// undo() and redo() also move to the step at which the edit was made. They do nothing if there is no such edit.
    void undo();
    void redo();

    void setBudget(std::size_t bytes);

    /// How much of an opened past has been replayed, from 0 to 1. It is unset once there is nothing left to replay.
    std::optional<double> pastProgress() const;
    /// Replays more of an opened past, until it is done or @p keepGoing returns false. If the past no longer leads to
    /// the world that was opened, that world is kept as an edit, and takeDivergence() reports it.
    void replayPast(const std::function<bool()>& keepGoing = {});
    /// Leaves the past without a run log, and runs none of its code. Use it if that code has hung or crashed.
    void skipPastReplay();
    /// Whether seeking @p step is slow now, but will be quick once more of the past has been replayed.
    bool awaitsPastReplay(std::int64_t step) const;

    /// Notes that the user has seen the current world, so that later replays of its step are compared with it.
    void noteShown();
    /// Compares the current world with @p shown, which is what the user saw of the same step.
    void compareWithShown(const World& shown);
    /// The first replay since the last call that went differently than it should have, if any did.
    std::optional<Divergence> takeDivergence() { return std::exchange(m_divergence, std::nullopt); }
    /// Keeps @p divergence for takeDivergence(), unless there is an earlier one.
    void noteDivergence(std::optional<Divergence> divergence);

    /// Starts following the actor at @p place, or stops following if that is unset or empty. The actor is followed
    /// until it leaves the grid or generation() changes.
    void watch(std::optional<ActorPlace> place);
    /// The actor that watch() is following, or null.
    const Actor* watched() const;
    /// What the watched actor said, and the hits that it dealt and took, in the last step or edit.
    const std::vector<ActorEvent>& watchedEvents() const;

    /// How the watched actor left the grid, if it has.
    const std::optional<Departure>& departure() const;

private:
    void load(const RunSnapshot& snapshot);
    void rebuild(std::int64_t step);
    void replayTo(std::int64_t step, const std::function<bool()>& keepGoing);
    void takeStep(WorldListener* listener, Records* records);
    void repeatStep(WorldListener* listener);
    void takeNewStep(WorldListener* listener);
    void sampleStart(Records& records) const;

    World m_world;
    Timeline m_timeline;
    std::unique_ptr<Recorder> m_recorder;
    Digester m_digester;
    std::unique_ptr<PastReplay> m_pastReplay;
    std::optional<Divergence> m_divergence;

    std::uint64_t m_generation = 0;
    SnapshotSchedule m_schedule;
};

}  // namespace gridworld::host
