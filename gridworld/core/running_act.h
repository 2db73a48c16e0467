#pragma once

// Keeps track of which actor's code each thread is running, so that a crash or an endless loop can be traced to it.

#include "text/fixed_text.h"

#include <gridworld/export.h>
#include <gridworld/location.h>

#include <QString>

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <typeinfo>

namespace gridworld::host {

/// Describes the actor, phase or measure whose code a thread is running.
struct GRIDWORLD_EXPORT RunningAct {
    const std::type_info* type = nullptr;  ///< The actor's class, or null if no user's code is running.
    Location cell{};                       ///< Where the actor stood when its code began.
    std::int64_t step = 0;                 ///< The step that is being taken. It is 0 while a new world is filled.
    std::uint64_t seed = 0;
    /// Text such as "the phase fire.spread", padded with zeros. It is no pointer, because another process may read it.
    using RuleText = std::array<char, 96>;
    RuleText rule{};

    /// Describes a phase or a measure. Its #type is a marker, which isActor() knows.
    static RunningAct ofRule(const char* noun, const QString& name, std::int64_t step, std::uint64_t seed);
    bool isActor() const;

    /// Appends what describeActor() returns. A signal handler may call it.
    void describeActor(FixedText& text) const;
    /// Returns text such as "Bug at (3, 4)", "the phase fire.spread" or "code outside any act".
    QString describeActor() const;
    /// Returns text such as "step 12 with seed 7 failed: ", followed by @p cause.
    QString describeFailure(const QString& cause) const;

    friend bool operator==(const RunningAct& left, const RunningAct& right) = default;
};

/// A RunningAct that one thread writes, and that any thread or signal handler may read.
class GRIDWORLD_EXPORT ActRecord {
public:
    /// The record that the calling thread writes to.
    static ActRecord& ofThisThread();
    /// Makes the calling thread write to this record from now on. The record must outlive the thread.
    void attachToThisThread();

    RunningAct read() const;

    void write(const RunningAct& act);

    void writeActor(const std::type_info* type, Location cell) {
        m_type.store(type, std::memory_order_relaxed);
        m_cell.store(std::bit_cast<std::uint64_t>(cell), std::memory_order_relaxed);
    }

private:
    std::atomic<const std::type_info*> m_type = nullptr;
    std::atomic<std::uint64_t> m_cell = 0;  ///< A Location. Clang would need libatomic for an atomic one.
    std::atomic<std::int64_t> m_step = 0;
    std::atomic<std::uint64_t> m_seed = 0;
    using RuleWords = std::array<std::uint64_t, sizeof(RunningAct::RuleText) / sizeof(std::uint64_t)>;
    std::array<std::atomic<std::uint64_t>, std::tuple_size_v<RuleWords>> m_rule{};
};

/// Records that the calling thread is running @p act, until this object is destroyed. If another actor's code is
/// already running, the step and seed stay as they are, and the destructor makes that actor the running one again.
class GRIDWORLD_EXPORT ScopedAct {
public:
    explicit ScopedAct(const RunningAct& act);
    /// Leaves the record as it is. The caller then names one actor after another with ActRecord::writeActor().
    ScopedAct() : m_record(ActRecord::ofThisThread()), m_outer(m_record.read()) {}
    ScopedAct(const ScopedAct&) = delete;
    ScopedAct& operator=(const ScopedAct&) = delete;
    ~ScopedAct() { m_record.writeActor(m_outer.type, m_outer.cell); }

    ActRecord& record() const { return m_record; }

    /// Call it in a catch block. It throws the current exception again as an ActError that names the running actor,
    /// or as an Error that names the phase or measure.
    /// std::bad_alloc is rethrown unchanged, because running out of memory is not the actor's fault.
    [[noreturn]] void rethrowAsActError() const;

private:
    ActRecord& m_record;
    RunningAct m_outer;
};

}  // namespace gridworld::host
