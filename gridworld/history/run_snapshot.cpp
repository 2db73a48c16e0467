#include "history/run_snapshot.h"

#include "core/layers.h"

#include <functional>

namespace gridworld::host {
namespace {

// A snapshot is taken when both this many steps and this many acts have passed since the last one. It costs about as
// much as two steps, so one in fifty steps adds little. A small world needs fewer, because it replays quickly.
constexpr std::int64_t STEPS_BETWEEN_SNAPSHOTS = 50;
constexpr std::int64_t ACTS_BETWEEN_SNAPSHOTS = 20'000;

void forEachBlockOf(const RunSnapshot& snapshot, const std::function<void(QByteArrayView)>& visit) {
    snapshot.world().forEachLayer([&](const detail::LayerStore& store) { store.forEachBlock(visit); });
}

}  // namespace

bool SnapshotSchedule::isDueAfterStep(const World& world) {
    ++m_steps;
    m_acts += weightOf(world) + 1;
    if (m_steps < STEPS_BETWEEN_SNAPSHOTS || m_acts < ACTS_BETWEEN_SNAPSHOTS) {
        return false;
    }
    *this = {};
    return true;
}

void SnapshotMemory::add(const RunSnapshot& snapshot) {
    m_bytes += snapshot.bytes();
    forEachBlockOf(snapshot, [this](QByteArrayView block) {
        int& uses = m_blockUses[block.data()];
        ++uses;
        if (uses == 1) {
            m_bytes += static_cast<std::size_t>(block.size());
        }
    });
}

void SnapshotMemory::remove(const RunSnapshot& snapshot) {
    m_bytes -= snapshot.bytes();
    forEachBlockOf(snapshot, [this](QByteArrayView block) {
        int& uses = m_blockUses[block.data()];
        --uses;
        if (uses == 0) {
            m_blockUses.erase(block.data());
            m_bytes -= static_cast<std::size_t>(block.size());
        }
    });
}

}  // namespace gridworld::host
