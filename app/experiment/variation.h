#pragma once

#include "recipe/setting.h"

#include <vector>

namespace gridworld::app {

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
