#pragma once

#include "host/chronicle_memory.h"
#include "host/legacy_rules.h"
#include "host/side_names.h"

#include <gridworld/step_phase.h>
#include <gridworld/world_variable.h>

#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gridworld::detail {

/// Whether sides have competed in a world, and whether that is over. World::getOutcome() is based on it.
enum class Contest : std::uint8_t {
    None,     ///< No step has begun or ended with several sides.
    Open,     ///< A step has begun or ended with several sides, and none since has ended with fewer than two.
    Decided,  ///< After that, a step ended with fewer than two sides.
};

struct VariableValue {
    AnyWorldVariable variable;
    double number = 0;
};

/// The simple values that are saved and copied with a world, besides its grid, actors, layers, handles, parameters and
/// generator.
struct WorldFacts {
    std::int64_t step = 0;
    Contest contest = Contest::None;

    QString terrain;
    QString message;
    ChosenSideNames sideNames;
    std::optional<QString> finishReason;
    /// They are pointers so that a running phase stays where it is if it adds another.
    std::vector<std::shared_ptr<const StepPhase>> phases;
    std::vector<VariableValue> variables;
    LegacyRules legacyRules;
    /// It is out of date, and ignored, unless its step is the world's.
    std::optional<ChronicleMemory> chronicleMemory;
};

}  // namespace gridworld::detail
