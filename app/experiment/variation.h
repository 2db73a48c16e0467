#pragma once

#include "recipe/setting.h"
#include "recipe/world_recipe.h"

#include <vector>

namespace gridworld::app {

/// What a sweep can vary besides the registered parameters: `rows`, `cols` and `populate.TYPE`. They are described as
/// parameters too, so that they are parsed, checked and shown alike.
std::vector<AnyParameter> setUpParameters(const Registry& registry);

/// The registered parameter that @p key names, or else the one of setUpParameters().
/// @throws Error if there is neither.
AnyParameter parameterOf(const ParameterKey& key, const Registry& registry);

/// Changes @p recipe so that its world has the varied value @p setting.
void applyVaried(const Setting& setting, const Registry& registry, WorldRecipe& recipe);

/// The value of one `--vary` option: a parameter, and the values to try for it.
struct Variation {
    static constexpr int MAX_VALUES = 10'000;

    ParameterKey key;
    std::vector<double> values;

    /// Reads `NAME=a,b,c` or `NAME=from:to:step`. A range includes `to` if a step lands on it, and each of its
    /// values is the number that typing it would give: 0.1:0.3:0.1 is exactly 0.1,0.2,0.3.
    /// @throws UsageError if @p text is malformed, or the values don't pass validate().
    static Variation parse(QStringView text, const Registry& registry);

    /// @throws UsageError if there are no values, a value is repeated, or the parameter doesn't allow one.
    void validate(const Registry& registry) const;

    QString toString(const Registry& registry) const;
};

}  // namespace gridworld::app
