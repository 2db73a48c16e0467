#pragma once

#include "core/snapshot.h"
#include "history/records.h"

#include <cstdint>
#include <memory>
#include <unordered_map>

namespace gridworld::host {

/// A snapshot of a world, together with the totals of its run up to then.
class RunSnapshot {
public:
    RunSnapshot(const World& world, RunTotals totals) : m_world(world), m_totals(std::move(totals)) {}

    World restore() const { return m_world.restore(); }
    const RunTotals& totals() const { return m_totals; }
    std::int64_t step() const { return m_world.step(); }
    std::size_t bytes() const { return m_world.bytes() + m_totals.bytes(); }
    const Snapshot& world() const { return m_world; }

private:
    Snapshot m_world;
    RunTotals m_totals;
};

using SnapshotPointer = std::shared_ptr<const RunSnapshot>;

/// Says after which steps of a run to take a snapshot.
class SnapshotSchedule {
public:
    /// Counts the step that @p world has just taken. If the result is true, the count starts again.
    bool isDueAfterStep(const World& world);

private:
    std::int64_t m_steps = 0;
    std::int64_t m_acts = 0;
};

/// Adds up the memory of some snapshots. A block of a layer that several of them share is counted once.
class SnapshotMemory {
public:
    void add(const RunSnapshot& snapshot);
    /// @p snapshot must have been added.
    void remove(const RunSnapshot& snapshot);

    std::size_t bytes() const { return m_bytes; }

private:
    std::size_t m_bytes = 0;
    std::unordered_map<const char*, int> m_blockUses;
};

}  // namespace gridworld::host
