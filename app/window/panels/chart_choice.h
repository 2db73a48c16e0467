#pragma once

#include <gridworld/color.h>

#include <QString>

#include <optional>
#include <vector>

namespace gridworld::app {

/// What the user has ticked to be charted.
struct ChartChoice {
    struct Measure {
        QString name;
        Color color;
    };

    bool hasCounts = true;  ///< Whether there is a line for each side or, if there are none, for each type.
    std::vector<Measure> measures{};
    std::optional<QString> distribution{};

    bool hasLines() const { return hasCounts || !measures.empty(); }
};

}  // namespace gridworld::app
