#pragma once

#include "session/actor_life.h"
#include "session/inspection.h"
#include "sides/chronicle.h"

#include <optional>
#include <vector>

namespace gridworld::app {

/// The selected actor, at a step before its birth or after its end.
struct Absence {
    Inspection lastSeen;
    QString reason;  ///< Such as "Slain by a horseman of Varn at step 212".
};

/// What the Debugger tells the window. It holds no pointer into the world.
struct DebuggerReport {
    std::optional<Inspection> inspection{};  ///< The selected actor.
    std::optional<Absence> absence{};
    /// Text that gives the value in each layer of the selected cell, or of the selected actor's cell. It is empty if
    /// there are no layers.
    QString cellValues{};

    std::vector<StepNote> life{};     ///< What has happened to the selected actor.
    bool isLifeIncomplete = false;    ///< Whether TraceLife would add to it.
    bool hasStoppedForActor = false;  ///< Whether the StopCondition has just stopped the run.

    // These describe a step that is being taken one actor at a time.
    std::optional<Inspection> nextActor{};
    bool isMidStep = false;  ///< Whether an actor has acted in it.
    std::vector<host::Speech> midStepSpeeches{};
};

}  // namespace gridworld::app
