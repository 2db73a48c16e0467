#pragma once

#include "history/records.h"
#include "history/replay_check.h"
#include "history/run_snapshot.h"

#include <QString>

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace gridworld::host {

/// One action of the user, which Undo reverses as a whole. A mouse drag makes many edits that share one id.
struct Gesture {
    QString label;
    std::uint64_t id = 0;  ///< 0 if the gesture consists of a single edit.
    /// Whether a finished world stays finished. Most edits clear that, since they may give it something more to do.
    bool keepsFinish = false;
};

/// The world at the start of a timeline or just after an edit. The steps between two of these can be replayed.
struct PastEdit {
    Gesture gesture;  ///< Its label is empty for the start.
    SnapshotPointer world;
};

/// A sequence of steps with no edit among them. It begins with an edit, or with the opening of the world.
struct GRIDWORLD_EXPORT Branch {
    std::uint64_t serial = 0;  ///< A unique id. Branches with the same id have the same contents.
    Gesture gesture;
    /// Sorted by step. The first is essential, because it can't be recreated by replaying. The others only save time.
    std::vector<SnapshotPointer> snapshots;
    std::int64_t lastStep = 0;  ///< The last step that has been run in this branch.
    Records records;
    DigestLog digests{};

    /// Whether the records and the snapshots' totals are complete. For a past that was opened, and for edits that are
    /// made on top of it, they are complete only once a PastReplay has been through the branch.
    bool isRecorded = true;
    /// The snapshot that this past was opened at, until a replay has been compared with it. It is never thinned out.
    SnapshotPointer savedWorld{};
    bool hidesFuture = false;  ///< Whether its edit was made after a rewind, so that there is another future.

    std::int64_t firstStep() const { return snapshots.front()->step(); }
    /// The latest snapshot at or before @p step, which must not be before firstStep().
    const SnapshotPointer& snapshotFor(std::int64_t step) const;
};

/// Stores the snapshots of a History as a stack of branches, with one branch for each edit.
///
/// The world at step N comes from the topmost branch that begins at or before N. So an edit at an earlier step hides
/// the steps that followed without deleting them, and Undo only has to take the top branch off the stack.
class GRIDWORLD_EXPORT Timeline {
public:
    /// The part of a branch that no later edit hides, which ends at lastStep.
    struct Segment {
        const Branch* branch;
        std::int64_t lastStep;
    };

    /// The step at which two futures part: the one before an edit that was made after a rewind, and the one after it.
    struct Fork {
        std::int64_t step = 0;
        bool isOtherEarlier = true;         ///< Whether the future that is not in effect is the one before the edit.
        std::size_t otherAppliedCount = 0;  ///< The number of branches that are in effect in that future.
    };

    Timeline(SnapshotPointer origin, std::size_t budget);
    /// A timeline of the edits in @p past, whose branches are not recorded yet. The edits must be in the order of their
    /// steps, and the first must not be later than @p savedWorld.
    Timeline(const std::vector<PastEdit>& past, SnapshotPointer savedWorld, std::size_t budget);

    /// The step at which the world was opened.
    std::int64_t originStep() const { return m_originStep; }
    /// The world at originStep(), with any edits made at that step. It is never dropped to save memory.
    const SnapshotPointer& origin() const;
    /// The earliest step that can still be restored.
    std::int64_t firstStep() const;
    std::int64_t lastStep() const { return m_branches[m_appliedCount - 1].lastStep; }

    /// The branch that the world at @p step comes from. @p step must be from firstStep() to lastStep().
    const Branch& branchAt(std::int64_t step) const { return m_branches[indexAt(step)]; }
    Branch& branchAt(std::int64_t step) { return m_branches[indexAt(step)]; }
    /// The latest snapshot from which @p step can be reached by stepping, with no edit in between.
    const SnapshotPointer& snapshotFor(std::int64_t step) const { return branchAt(step).snapshotFor(step); }
    /// The segments from firstStep() to @p step, in order.
    std::vector<Segment> segmentsUpTo(std::int64_t step) const;
    /// The latest fork, if there is one.
    std::optional<Fork> latestFork() const;
    /// The segments of the future that is not in effect at @p fork, from firstStep() to its end.
    std::vector<Segment> segmentsOfOther(const Fork& fork) const;
    /// Puts the other future of @p fork in effect, by undoing or redoing all the edits from the fork on.
    void switchTo(const Fork& fork);

    /// The start and the edits that no later edit hides, in order.
    std::vector<PastEdit> visibleEdits() const;
    /// A counter that goes up whenever visibleEdits() may have changed.
    std::uint64_t editRevision() const { return m_editRevision; }

    /// Whether the world at @p step comes from an edit or from a file, rather than from the step before.
    bool isEditedAt(std::int64_t step) const;

    /// The branch of the latest edit, which new steps are added to.
    Branch& top() { return m_branches[m_appliedCount - 1]; }
    const Branch& top() const { return m_branches[m_appliedCount - 1]; }
    /// Adds a snapshot of top()'s last step.
    void addSnapshot(SnapshotPointer snapshot);
    /// Begins a branch with @p snapshot, the result of an edit. Edits that were undone can no longer be redone.
    void addEdit(const Gesture& gesture, SnapshotPointer snapshot, Records records);

    /// What undo() would undo, or null.
    const Gesture* undoable() const {
        if (m_appliedCount <= 1) {
            return nullptr;
        }
        return &top().gesture;
    }
    /// What redo() would redo, or null.
    const Gesture* redoable() const {
        if (m_appliedCount >= m_branches.size()) {
            return nullptr;
        }
        return &m_branches[m_appliedCount].gesture;
    }
    /// Undoes the last gesture and returns the step at which it began. undoable() must not be null.
    std::int64_t undo();
    /// Redoes the next gesture and returns the step at which it ended. redoable() must not be null.
    std::int64_t redo();

    /// @name For replaying a past that was opened
    /// @{

    bool isRecorded() const { return m_unrecordedCount == 0; }
    /// The oldest branch that is not recorded yet. isRecorded() must be false.
    Branch& firstUnrecorded();
    /// The branch in which the edit of @p branch was made, or null.
    const Branch* parentOf(const Branch& branch) const;
    /// Adds @p snapshot to @p branch, in place of the first that it has at that step. It may exceed the budget.
    void putSnapshot(Branch& branch, SnapshotPointer snapshot);
    /// Removes the saved world from @p branch, because a replay has reached the same world.
    void forgetSavedWorld(Branch& branch);
    /// Notes that @p branch needs no more replaying. If it still has a saved world, the replay did not lead there. That
    /// world then begins a new branch, as an edit would, and references to branches are no longer valid.
    /// @return The serial of the branch that has the steps before it.
    std::uint64_t markRecorded(Branch& branch);
    /// @}

    std::size_t budget() const { return m_budget; }
    void setBudget(std::size_t bytes);
    /// The memory that counts against the budget: everything except origin() and the latest snapshot.
    std::size_t bytes() const;
    /// Whether edits or steps have been dropped to keep within the budget.
    bool hasForgotten() const { return m_hasForgotten; }

private:
    std::vector<Segment> segmentsOf(std::size_t appliedCount, std::int64_t step) const;
    std::size_t indexAt(std::int64_t step) const;
    std::size_t indexOf(const Branch& branch) const;
    /// Whether the branch at @p index belongs to the same gesture as the branch before it.
    bool continuesGesture(std::size_t index) const;
    void dropTop();
    void dropOldest();
    void releaseBranch(const Branch& branch);
    void fitBudget();
    void thinOutSnapshots(std::size_t bytesToFree);

    std::deque<Branch> m_branches;
    std::size_t m_appliedCount = 1;  ///< The number of branches in effect. Any later ones have been undone.
    std::size_t m_unrecordedCount = 0;
    std::uint64_t m_lastSerial = 0;
    std::uint64_t m_editRevision = 0;
    std::int64_t m_originStep;
    /// Keeps the origin's snapshot after its branch has been dropped.
    SnapshotPointer m_droppedOrigin;
    std::weak_ptr<const RunSnapshot> m_latest;
    SnapshotMemory m_memory;  ///< Of the snapshots in m_branches.
    std::size_t m_budget;
    bool m_hasForgotten = false;
};

}  // namespace gridworld::host
