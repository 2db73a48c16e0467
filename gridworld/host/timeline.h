#pragma once

#include "host/records.h"
#include "host/snapshot.h"

#include <QString>

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

namespace gridworld::detail {

using SnapshotPointer = std::shared_ptr<const Snapshot>;

/// One thing that the user did, for Undo. A drag is many edits with the same id.
struct Gesture {
    QString label;
    std::uint64_t id = 0;  ///< 0 for an edit that stands alone.
};

/// A stretch of plain steps that begins with an edit, or with the opening of the world.
struct Branch {
    std::uint64_t serial = 0;  ///< Differs for any two branches that may differ.
    Gesture gesture;
    /// By step. The first can't be replayed from anything; the others only save time.
    std::vector<SnapshotPointer> snapshots;
    std::int64_t lastStep = 0;  ///< How far it has been run.
    Records records;

    std::int64_t firstStep() const { return snapshots.front()->step(); }
};

/// The store of snapshots: a stack of branches, one for each edit.
///
/// The world at step N comes from the topmost branch that begins at or before N. So an edit in the past hides
/// the old future without touching it, and Undo has only to lift a branch off again.
class GRIDWORLD_EXPORT Timeline {
public:
    /// The part of a branch that shows: its records up to lastStep.
    struct Stretch {
        const Records* records;
        std::int64_t lastStep;
    };

    Timeline(SnapshotPointer origin, std::size_t budget);

    /// The step at which the world was opened.
    std::int64_t originStep() const { return m_originStep; }
    /// The world at that step, with any edits made there. It is kept whatever the budget.
    const SnapshotPointer& origin() const;
    /// How far back the timeline reaches.
    std::int64_t firstStep() const;
    std::int64_t lastStep() const { return m_branches[m_applied - 1].lastStep; }

    /// @p step is from firstStep() to lastStep().
    const Branch& branchAt(std::int64_t step) const;
    /// The nearest snapshot from which plain steps lead to @p step.
    const SnapshotPointer& snapshotFor(std::int64_t step) const;
    /// The stretches from firstStep() to @p step, in order.
    std::vector<Stretch> stretchesUpTo(std::int64_t step) const;

    /// The branch that new steps extend.
    Branch& top() { return m_branches[m_applied - 1]; }
    /// Adds a snapshot of top()'s last step.
    void addSnapshot(SnapshotPointer snapshot);
    /// Begins a branch with the result of an edit. What could have been redone is dropped.
    void addEdit(const Gesture& gesture, SnapshotPointer snapshot, Records records);

    /// What undo() would undo, or null.
    const Gesture* undoable() const { return m_applied > 1 ? &m_branches[m_applied - 1].gesture : nullptr; }
    const Gesture* redoable() const { return m_applied < m_branches.size() ? &m_branches[m_applied].gesture : nullptr; }
    /// Lifts off the last gesture, of which there must be one. @return The step at which it began.
    std::int64_t undo();
    /// Puts back a gesture, of which there must be one. @return The step at which it ended.
    std::int64_t redo();

    void setBudget(std::size_t bytes);
    /// The memory that counts against the budget: all but origin() and the latest snapshot.
    std::size_t bytes() const;
    /// Whether edits or steps have been dropped to keep within the budget.
    bool hasForgotten() const { return m_hasForgotten; }

private:
    bool continuesGesture(std::size_t index) const;
    void dropTop();
    void dropOldest();
    void forget(const Branch& branch);
    void fitBudget();
    void thin(std::size_t bytesToFree);

    std::deque<Branch> m_branches;
    std::size_t m_applied = 1;  ///< The branches past this many have been undone.
    std::uint64_t m_lastSerial = 0;
    std::int64_t m_originStep;
    SnapshotPointer m_forgottenOrigin;
    std::weak_ptr<const Snapshot> m_latest;
    std::size_t m_snapshotBytes;  ///< Of the snapshots in m_branches.
    std::size_t m_budget;
    bool m_hasForgotten = false;
};

}  // namespace gridworld::detail
