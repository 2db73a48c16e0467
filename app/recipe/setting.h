#pragma once

#include <gridworld/registry.h>
#include <gridworld/world.h>

#include <QString>

#include <optional>
#include <vector>

namespace gridworld::app {

/// Names a parameter, either for the whole world (`archer.hit`) or for one side (`archer.hit@red`).
struct ParameterKey {
    QString name;
    std::optional<Color> side{};

    /// @throws UsageError if there is no such parameter or colour, or the parameter can't differ by side.
    static ParameterKey parse(QStringView text, const Registry& registry);
    QString toString() const;

    friend bool operator==(const ParameterKey& left, const ParameterKey& right) = default;
};

/// The value of one `--set` option: a parameter, and the number to give it.
struct Setting {
    ParameterKey key;
    double number = 0;

    /// Reads `NAME=VALUE`.
    /// @throws UsageError if the name or the value is wrong.
    static Setting parse(QStringView text, const Registry& registry);
    QString toString(const Registry& registry) const;

    friend bool operator==(const Setting& left, const Setting& right) = default;
};

/// Returns the settings, as `--set` would give them, that turn the default parameters into @p values. The
/// defaults are those of @p scenario, unless it is null.
std::vector<Setting> settingsOf(const Parameters& values, const Registry& registry, const Scenario* scenario = nullptr);

/// Returns the @p settings that override a parameter for a colour that no actor in @p world has. Colours are checked
/// rather than sides, because an actor uses the override for its colour even if it belongs to no side.
std::vector<Setting> unusedOverrides(std::vector<Setting> settings, const World& world);

}  // namespace gridworld::app
