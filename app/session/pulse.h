#pragma once

#include "host/running_act.h"

#include <gridworld/world_listener.h>

#include <atomic>
#include <cstdint>

namespace gridworld::app {

/// The signs of life of a world's thread, which any other thread may read. Two equal readings of a busy thread, some
/// time apart, mean that it is stuck.
///
/// As a listener it beats at each birth, for long edits that can't tell their progress.
class Pulse final : public WorldListener {
public:
    struct Reading {
        bool isBusy = false;
        std::uint64_t beats = 0;
        detail::RunningAct act{};

        friend bool operator==(const Reading& left, const Reading& right) = default;
    };

    /// Shows that the work is getting on.
    void beat() { m_beats.fetch_add(1, std::memory_order_relaxed); }
    void setBusy(bool busy) {
        beat();
        m_isBusy = busy;
    }
    detail::ActRecord& actRecord() { return m_actRecord; }

    Reading read() const { return {m_isBusy, m_beats, m_actRecord.read()}; }

    void onBirth(const Actor& /*actor*/) override { beat(); }

private:
    detail::ActRecord m_actRecord;
    std::atomic<std::uint64_t> m_beats = 0;
    std::atomic<bool> m_isBusy = false;
};

}  // namespace gridworld::app
