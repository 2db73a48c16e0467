#include "history/timeline.h"

#include <algorithm>
#include <limits>
#include <set>
#include <span>
#include <utility>

namespace gridworld::host {
namespace {

/// Fewer hidden steps than this are a correction, and are not worth comparing with.
constexpr std::int64_t MIN_STEPS_OF_FUTURE = 10;

/// Returns records that have the entries of @p earlier and then those of @p later, but no samples.
Records mergeEntries(const Records& earlier, const Records& later) {
    Records merged;
    for (const Records* part : {&earlier, &later}) {
        for (const ChronicleEntry& entry : part->entries()) {
            merged.add(entry);
        }
    }
    return merged;
}

}  // namespace

const SnapshotPointer& Branch::snapshotFor(std::int64_t step) const {
    return *std::prev(std::ranges::upper_bound(snapshots, step, {}, &RunSnapshot::step));
}

Timeline::Timeline(SnapshotPointer origin, std::size_t budget) : m_originStep(origin->step()), m_budget(budget) {
    m_memory.add(*origin);
    m_branches.push_back({0, {}, {std::move(origin)}, m_originStep, {}});
}

Timeline::Timeline(const std::vector<PastEdit>& past, SnapshotPointer savedWorld, std::size_t budget)
    : Timeline(past.front().world, budget) {
    for (const PastEdit& edit : std::span(past).subspan(1)) {
        m_branches.back().lastStep = edit.world->step();
        m_memory.add(*edit.world);
        m_branches.push_back({++m_lastSerial, edit.gesture, {edit.world}, edit.world->step(), {}});
    }
    for (Branch& branch : m_branches) {
        branch.isRecorded = false;
    }
    m_appliedCount = m_branches.size();
    m_unrecordedCount = m_branches.size();

    Branch& present = branchAt(savedWorld->step());
    present.lastStep = std::max(present.lastStep, savedWorld->step());
    m_memory.add(*savedWorld);
    present.snapshots.push_back(savedWorld);
    present.savedWorld = std::move(savedWorld);
}

const SnapshotPointer& Timeline::origin() const {
    if (firstStep() != m_originStep) {
        return m_droppedOrigin;
    }
    return branchAt(m_originStep).snapshots.front();
}

std::int64_t Timeline::firstStep() const {
    std::int64_t first = m_branches.front().firstStep();
    for (std::size_t index = 1; index < m_appliedCount && first > m_originStep; ++index) {
        first = std::min(first, m_branches[index].firstStep());
    }
    return first;
}

std::size_t Timeline::indexAt(std::int64_t step) const {
    std::size_t index = m_appliedCount - 1;
    while (index > 0 && m_branches[index].firstStep() > step) {
        --index;
    }
    return index;
}

std::size_t Timeline::indexOf(const Branch& branch) const {
    return static_cast<std::size_t>(std::ranges::find(m_branches, branch.serial, &Branch::serial) - m_branches.begin());
}

bool Timeline::isEditedAt(std::int64_t step) const {
    const Branch& branch = branchAt(step);
    return branch.firstStep() == step || (branch.savedWorld && branch.savedWorld->step() == step);
}

std::vector<PastEdit> Timeline::visibleEdits() const {
    std::vector<PastEdit> edits;
    for (const Segment& segment : segmentsUpTo(lastStep())) {
        edits.push_back({segment.branch->gesture, segment.branch->snapshots.front()});
    }
    return edits;
}

std::optional<Timeline::Fork> Timeline::latestFork() const {
    if (m_appliedCount < m_branches.size() && m_branches[m_appliedCount].hidesFuture) {
        // That future ends where the next fork begins.
        std::size_t end = m_appliedCount + 1;
        while (end < m_branches.size() && !m_branches[end].hidesFuture) {
            ++end;
        }
        return Fork{m_branches[m_appliedCount].firstStep(), false, end};
    }
    for (std::size_t index = m_appliedCount - 1; index > 0; --index) {
        if (m_branches[index].hidesFuture) {
            return Fork{m_branches[index].firstStep(), true, index};
        }
    }
    return std::nullopt;
}

void Timeline::switchTo(const Fork& fork) {
    ++m_editRevision;
    m_appliedCount = fork.otherAppliedCount;
}

std::vector<Timeline::Segment> Timeline::segmentsOfOther(const Fork& fork) const {
    return segmentsOf(fork.otherAppliedCount, m_branches[fork.otherAppliedCount - 1].lastStep);
}

std::vector<Timeline::Segment> Timeline::segmentsUpTo(std::int64_t step) const {
    return segmentsOf(m_appliedCount, step);
}

std::vector<Timeline::Segment> Timeline::segmentsOf(std::size_t appliedCount, std::int64_t step) const {
    std::vector<Segment> segments;
    for (std::size_t count = appliedCount; count > 0; --count) {
        const Branch& branch = m_branches[count - 1];
        // The events of the step just before an edit are recorded in the previous branch, so that step is in both
        // segments.
        if (branch.firstStep() <= step) {
            segments.push_back({&branch, step});
            step = branch.firstStep();
        }
    }
    std::ranges::reverse(segments);
    return segments;
}

void Timeline::addSnapshot(SnapshotPointer snapshot) {
    m_memory.add(*snapshot);
    m_latest = snapshot;
    top().snapshots.push_back(std::move(snapshot));
    fitBudget();
}

void Timeline::addEdit(const Gesture& gesture, SnapshotPointer snapshot, Records records) {
    while (m_branches.size() > m_appliedCount) {
        dropTop();
    }
    const std::int64_t step = snapshot->step();
    // A mouse drag on a paused world makes many edits at one step. Only the last one's snapshot is needed.
    if (m_appliedCount > 1 && gesture.id != 0 && top().gesture.id == gesture.id && top().firstStep() == step) {
        if (top().lastStep == step) {
            records = mergeEntries(top().records, records);
        }
        dropTop();
        --m_appliedCount;
    }
    const bool hasTotals = branchAt(step).isRecorded;
    const bool hidesFuture = lastStep() - step >= MIN_STEPS_OF_FUTURE;
    m_branches.push_back({++m_lastSerial, gesture, {}, step, std::move(records), {}, hasTotals, {}, hidesFuture});
    if (!hasTotals) {
        ++m_unrecordedCount;
    }
    ++m_editRevision;
    m_appliedCount = m_branches.size();
    addSnapshot(std::move(snapshot));
}

std::int64_t Timeline::undo() {
    ++m_editRevision;
    do {
        --m_appliedCount;
    } while (m_appliedCount > 1 && continuesGesture(m_appliedCount));
    return m_branches[m_appliedCount].firstStep();
}

std::int64_t Timeline::redo() {
    ++m_editRevision;
    do {
        ++m_appliedCount;
    } while (m_appliedCount < m_branches.size() && continuesGesture(m_appliedCount));
    return top().firstStep();
}

Branch& Timeline::firstUnrecorded() {
    return *std::ranges::find(m_branches, false, &Branch::isRecorded);
}

const Branch* Timeline::parentOf(const Branch& branch) const {
    for (std::size_t index = indexOf(branch); index > 0; --index) {
        const Branch& earlier = m_branches[index - 1];
        if (earlier.firstStep() <= branch.firstStep()) {
            return &earlier;
        }
    }
    return nullptr;
}

void Timeline::putSnapshot(Branch& branch, SnapshotPointer snapshot) {
    m_memory.add(*snapshot);
    const auto place = std::ranges::lower_bound(branch.snapshots, snapshot->step(), {}, &RunSnapshot::step);
    if (place != branch.snapshots.end() && (*place)->step() == snapshot->step()) {
        m_memory.remove(**place);
        if (place == branch.snapshots.begin()) {
            ++m_editRevision;
        }
        *place = std::move(snapshot);
    } else {
        branch.snapshots.insert(place, std::move(snapshot));
    }
}

void Timeline::forgetSavedWorld(Branch& branch) {
    const SnapshotPointer savedWorld = std::exchange(branch.savedWorld, nullptr);
    m_memory.remove(*savedWorld);
    std::erase(branch.snapshots, savedWorld);
}

std::uint64_t Timeline::markRecorded(Branch& branch) {
    branch.isRecorded = true;
    if (!branch.savedWorld) {
        --m_unrecordedCount;
        return branch.serial;
    }
    // The new branch takes over the serial, since the saved world and the steps after it stay as they are.
    const std::size_t index = indexOf(branch);
    const auto first = std::ranges::find(branch.snapshots, branch.savedWorld);
    Branch rest{.serial = branch.serial,
                .gesture = {QStringLiteral("Open the Saved World")},
                .snapshots = {first, branch.snapshots.end()},
                .lastStep = branch.lastStep,
                .records = {},
                .digests = std::exchange(branch.digests, {}),
                .isRecorded = false};
    branch.snapshots.erase(first, branch.snapshots.end());
    branch.savedWorld.reset();
    branch.lastStep = rest.firstStep();
    branch.serial = ++m_lastSerial;
    m_branches.insert(m_branches.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(rest));
    if (index < m_appliedCount) {
        ++m_appliedCount;
    }
    ++m_editRevision;
    return m_lastSerial;
}

void Timeline::setBudget(std::size_t bytes) {
    m_budget = bytes;
    fitBudget();
}

std::size_t Timeline::bytes() const {
    std::size_t total = m_memory.bytes();
    for (const Branch& branch : m_branches) {
        total += branch.records.bytes() + branch.digests.bytes();
    }
    std::set<SnapshotPointer> exempt{m_latest.lock()};
    if (firstStep() == m_originStep) {
        exempt.insert(origin());
    }
    exempt.erase(nullptr);
    SnapshotMemory exemptMemory;
    for (const SnapshotPointer& snapshot : exempt) {
        exemptMemory.add(*snapshot);
    }
    return total - std::min(exemptMemory.bytes(), total);
}

bool Timeline::continuesGesture(std::size_t index) const {
    const std::uint64_t id = m_branches[index].gesture.id;
    return id != 0 && id == m_branches[index - 1].gesture.id;
}

void Timeline::dropTop() {
    releaseBranch(m_branches.back());
    m_branches.pop_back();
}

void Timeline::dropOldest() {
    if (m_branches.front().firstStep() == m_originStep) {
        m_droppedOrigin = m_branches.front().snapshots.front();
    }
    releaseBranch(m_branches.front());
    m_branches.pop_front();
    --m_appliedCount;
    if (m_branches.front().firstStep() == m_originStep) {
        m_droppedOrigin.reset();
    }
}

void Timeline::releaseBranch(const Branch& branch) {
    ++m_editRevision;
    if (!branch.isRecorded) {
        --m_unrecordedCount;
    }
    for (const SnapshotPointer& snapshot : branch.snapshots) {
        m_memory.remove(*snapshot);
        if (snapshot == m_latest.lock()) {
            m_latest.reset();
        }
    }
}

void Timeline::fitBudget() {
    if (bytes() <= m_budget) {
        return;
    }
    // Freeing an extra eighth of the budget means that this doesn't have to be done again soon.
    thinOutSnapshots(bytes() - m_budget + (m_budget / 8));
    while (bytes() > m_budget && m_branches.size() > 1) {
        if (m_appliedCount > 1) {
            dropOldest();
        } else {
            dropTop();
        }
        m_hasForgotten = true;
    }
}

/// Frees memory by dropping snapshots that can be recreated by replaying. Those whose removal leaves the shortest gap
/// between snapshots go first, and among equal gaps the older ones do.
void Timeline::thinOutSnapshots(std::size_t bytesToFree) {
    const std::size_t goal = m_memory.bytes() - std::min(bytesToFree, m_memory.bytes());
    const SnapshotPointer latest = m_latest.lock();
    for (std::int64_t gap = 1; m_memory.bytes() > goal && gap < std::numeric_limits<std::int64_t>::max() / 2;
         gap *= 2) {
        for (Branch& branch : m_branches) {
            std::vector<SnapshotPointer>& snapshots = branch.snapshots;
            std::int64_t previous = branch.firstStep();
            for (std::size_t index = 1; index < snapshots.size() && m_memory.bytes() > goal; ++index) {
                std::int64_t next = branch.lastStep;
                if (index + 1 < snapshots.size()) {
                    next = snapshots[index + 1]->step();
                }
                if (next - previous <= gap && snapshots[index] != latest && snapshots[index] != branch.savedWorld) {
                    m_memory.remove(*snapshots[index]);
                    snapshots[index].reset();
                } else {
                    previous = snapshots[index]->step();
                }
            }
            std::erase(snapshots, nullptr);
        }
    }
}

}  // namespace gridworld::host
