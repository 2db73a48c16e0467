#pragma once

#include "core/legacy_rules.h"

#include <gridworld/detail/actor_class.h>
#include <gridworld/step_phase.h>
#include <gridworld/world_variable.h>

#include <QString>

#include <any>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace gridworld::detail {

struct VariableValue {
    AnyWorldVariable variable;
    double number = 0;
};

/// Holds one value of each type that is asked for. The parts that are built on the core keep their own facts here.
class Attachments {
public:
    template <class Value>
    Value& get() {
        for (std::any& attachment : m_attachments) {
            if (auto* value = std::any_cast<Value>(&attachment)) {
                return *value;
            }
        }
        return std::any_cast<Value&>(m_attachments.emplace_back(Value()));
    }

    template <class Value>
    const Value& get() const {
        for (const std::any& attachment : m_attachments) {
            if (const auto* value = std::any_cast<Value>(&attachment)) {
                return *value;
            }
        }
        static const Value unset;
        return unset;
    }

private:
    std::vector<std::any> m_attachments;
};

/// The simple values that are saved and copied with a world, besides its grid, actors, layers, handles, parameters and
/// generator.
struct WorldFacts {
    std::int64_t step = 0;
    QString terrain;
    QString message;
    std::optional<QString> finishReason;
    /// They are pointers so that a running phase stays where it is if it adds another.
    std::vector<std::shared_ptr<const StepPhase>> phases;
    std::vector<VariableValue> variables;
    host::LegacyRules legacyRules;

    Attachments attachments;
    /// The indexes that keep an attachment up to date. A world with these facts has them even if no actor needs them.
    std::vector<IndexMaker> requiredIndexes;
};

}  // namespace gridworld::detail
