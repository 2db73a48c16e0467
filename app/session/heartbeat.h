#pragma once

#include "core/running_act.h"

#include <gridworld/world_listener.h>

#include <atomic>
#include <cstdint>

namespace gridworld::app {

/// Lets other threads see whether the worker's thread is making progress. If the thread is busy and two readings taken
/// some time apart are equal, it is stuck.
///
/// It can also listen to a world and beat at each birth. That covers long edits that can't report their progress.
class Heartbeat final : public WorldListener {
public:
    struct Reading {
        bool isBusy = false;
        std::uint64_t beats = 0;
        host::RunningAct act{};
        bool isReplayingPast = false;

        friend bool operator==(const Reading& left, const Reading& right) = default;
    };

    /// Records that the work has made progress.
    void beat() { m_beats.fetch_add(1, std::memory_order_relaxed); }
    void setBusy(bool busy) {
        beat();
        m_isBusy = busy;
    }
    void setReplayingPast(bool isReplaying) { m_isReplayingPast = isReplaying; }
    host::ActRecord& actRecord() { return m_actRecord; }

    Reading read() const { return {m_isBusy, m_beats, m_actRecord.read(), m_isReplayingPast}; }

    void onBirth(const Actor& /*actor*/) override { beat(); }

private:
    host::ActRecord m_actRecord;
    std::atomic<std::uint64_t> m_beats = 0;
    std::atomic<bool> m_isBusy = false;
    std::atomic<bool> m_isReplayingPast = false;
};

}  // namespace gridworld::app
