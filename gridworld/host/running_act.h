#pragma once

#include <gridworld/export.h>
#include <gridworld/location.h>

#include <QString>

#include <atomic>
#include <cstdint>
#include <typeinfo>

namespace gridworld::detail {

/// Which actor's code a thread is running, for naming one that crashes or never returns.
struct GRIDWORLD_EXPORT RunningAct {
    const std::type_info* type = nullptr;  ///< The actor's class, or null if no actor's code is running.
    Location cell{};                       ///< Where the actor stood when its code began.
    std::int64_t step = 0;                 ///< The step that is being taken. It is 0 while a new world is filled.
    std::uint64_t seed = 0;

    /// "Bug at (3, 4)", or "code outside any act".
    QString describeActor() const;
    /// "step 12 with seed 7 failed: " and then @p cause.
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

    RunningAct read() const { return {m_type, m_cell, m_step, m_seed}; }

    void write(const RunningAct& act) {
        writeActor(act.type, act.cell);
        m_step.store(act.step, std::memory_order_relaxed);
        m_seed.store(act.seed, std::memory_order_relaxed);
    }

    void writeActor(const std::type_info* type, Location cell) {
        m_type.store(type, std::memory_order_relaxed);
        m_cell.store(cell, std::memory_order_relaxed);
    }

private:
    std::atomic<const std::type_info*> m_type = nullptr;
    std::atomic<Location> m_cell;
    std::atomic<std::int64_t> m_step = 0;
    std::atomic<std::uint64_t> m_seed = 0;
};

/// Records that the calling thread runs @p act for as long as this lives. Inside another actor's code, it keeps that
/// actor's step and seed, and restores that actor at its end.
class GRIDWORLD_EXPORT ScopedAct {
public:
    explicit ScopedAct(const RunningAct& act);
    ScopedAct(const ScopedAct&) = delete;
    ScopedAct& operator=(const ScopedAct&) = delete;
    ~ScopedAct() { m_record.writeActor(m_outer.type, m_outer.cell); }

    ActRecord& record() const { return m_record; }

    /// Call it in a catch block. It throws the current exception again as an ActError that names the running actor.
    /// Running out of memory is no actor's fault, and goes on as it is.
    [[noreturn]] void rethrowAsActError() const;

private:
    ActRecord& m_record;
    RunningAct m_outer;
};

/// "The usual cause is ...", for a @p signal that a crash raises. It is empty for any other signal.
GRIDWORLD_EXPORT QString usualCauseOfCrash(int signal);

/// Undoes nameCrashesOfThisThread() for all threads, so that a crash ends the process in silence.
GRIDWORLD_EXPORT void stopNamingCrashes();

/// From now on, an act that crashes the calling thread is named on standard error before the program ends as it would
/// have. Signals belong to a program, so the library never calls this itself. It does nothing on Windows.
GRIDWORLD_EXPORT void nameCrashesOfThisThread();

}  // namespace gridworld::detail
