#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>

#include <optional>
#include <vector>

namespace gridworld::app {

/// A parameter, for the whole world or one side: `archer.hit` or `archer.hit@red`.
struct ParameterKey {
    QString name;
    std::optional<Color> side{};

    /// @throws UsageError if there is no such parameter or colour, or the parameter can't differ by side.
    static ParameterKey parse(QStringView text, const Registry& registry);
    QString toString() const;

    friend bool operator==(const ParameterKey& left, const ParameterKey& right) = default;
};

/// One `--set`.
struct Setting {
    ParameterKey key;
    double number = 0;

    /// Reads `NAME=VALUE`.
    /// @throws UsageError if the name or the value is wrong.
    static Setting parse(QStringView text, const Registry& registry);
    QString toString(const Registry& registry) const;
};

/// Those of @p settings that are overrides for a colour that no actor of @p world has. Any actor reads the override for
/// its colour, whether or not it holds a side.
std::vector<Setting> idleOverrides(std::vector<Setting> settings, const World& world);

}  // namespace gridworld::app
