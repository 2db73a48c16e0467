#pragma once

// Signal handlers that say which actor was running when the program crashed. They do nothing on Windows.

#include "core/running_act.h"

#include <gridworld/export.h>

#include <QString>

#include <string_view>

namespace gridworld::host {

/// Returns a sentence that begins "The usual cause is", if @p signal means a crash. Otherwise the result is empty.
GRIDWORLD_EXPORT QString usualCauseOfCrash(int signal);

/// Is told of a crash on its thread, just before the program ends.
class GRIDWORLD_EXPORT CrashListener {
public:
    virtual ~CrashListener() = default;

    /// It runs in a signal handler, perhaps after a crash inside the allocator. So it must not allocate memory, take a
    /// lock or run users' code.
    /// @param cause A sentence or two that name the code that crashed.
    virtual void onCrash(const RunningAct& act, std::string_view cause) const = 0;
};

/// Installs the signal handlers. If an actor then crashes the calling thread, its name is printed on standard error,
/// and @p listener is told unless it is null. The library never calls this itself, because signal handlers affect the
/// whole program.
GRIDWORLD_EXPORT void nameCrashesOfThisThread(const CrashListener* listener = nullptr);

/// Undoes nameCrashesOfThisThread() for all threads, so that a crash ends the process without a message.
GRIDWORLD_EXPORT void stopNamingCrashes();

}  // namespace gridworld::host
